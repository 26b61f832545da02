summary: NumPy 2 is installed beside TI's runtimes
title: NumPy is version {{ numpy.version }}, but TI's tools are set up with NumPy 1
title_if:
  - if: numpy.runtime_for_numpy_1
    title: NumPy is version {{ numpy.version }}, but TI's onnxruntime {{ numpy.runtime_for_numpy_1 }} needs NumPy 1
severity: warning
severity_if: {error: numpy.runtime_for_numpy_1 and (not host or (host == "board") == (numpy.role == "board"))}
when:
  numpy:
    - {kind: machine_numpy, where: {major: {ge: 2}, role: host}}
    - {kind: machine_numpy, where: {major: {ge: 2}, runtime_for_numpy_1: {present: true}}}
causes:
  - summary: another package has installed NumPy 2
    confidence: likely
    because: TI's onnxruntime up to 1.15 and TI's tflite_runtime are built for NumPy 1, and fail to import with NumPy 2
    fixes:
      - use: ignore-user-packages
        if: '"/.local/" in numpy.path'
      - use: install-numpy-1
examples:
  fires:
    - log: |
        tidldiag-doctor: python version=3.10.12 path=/opt/env/bin/python3 [host 1]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=- in=/opt/env [host 2]
        tidldiag-doctor: package name=numpy version=2.1.3 release=- in=/opt/env [host 3]
      line: 3
      says: ["error: NumPy is version 2.1.3", numpy<2]
    - log: |
        tidldiag-doctor: python version=3.10.12 path=/usr/bin/python3 [host 1]
        tidldiag-doctor: package name=numpy version=2.1.3 release=- in=/home/kim/.local/lib [host 2]
      line: 2
      says: "PYTHONNOUSERSITE"
  silent:
    - log: |
        tidldiag-doctor: python version=3.14.0 path=/usr/bin/python3 [board 1]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.23.0 release=- in=/usr/lib [board 2]
        tidldiag-doctor: package name=numpy version=2.1.3 release=- in=/usr/lib [board 3]
