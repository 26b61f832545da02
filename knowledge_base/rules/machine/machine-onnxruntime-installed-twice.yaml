summary: PyPI's ONNX Runtime is installed together with TI's
title: PyPI's package `{{ other.name }}` is installed in the same folder as TI's onnxruntime
severity: warning
when:
  other: onnxruntime_installed_twice
causes:
  - summary: another package depends on PyPI's onnxruntime, and TI's wheel was installed over it
    confidence: likely
    because: TI's files are in use now, but upgrading or removing PyPI's package will overwrite or delete them
    fixes:
      - use: install-ti-runtime
        if: other.role == "host"
      - use: use-image-runtime
        if: other.role == "board"
examples:
  fires:
    - log: |
        tidldiag-doctor: python version=3.10.12 path=/opt/env/bin/python3 [host 1]
        tidldiag-doctor: runtime name=onnxruntime build=ti path=/opt/env/onnxruntime [host 2]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=- in=/opt/env [host 3]
        tidldiag-doctor: package name=onnxruntime version=1.20.1 release=- in=/opt/env [host 4]
      line: 4
    - log: |
        tidldiag-doctor: python version=3.12.4 path=/usr/bin/python3 [board 1]
        tidldiag-doctor: runtime name=onnxruntime build=ti path=/usr/lib/onnxruntime [board 2]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=- in=/usr/lib [board 3]
        tidldiag-doctor: package name=onnxruntime version=1.20.1 release=- in=/usr/lib [board 4]
      line: 4
      says: "SDK image"
  silent:
    - log: |
        tidldiag-doctor: python version=3.10.12 path=/opt/env/bin/python3 [host 1]
        tidldiag-doctor: runtime name=onnxruntime build=ti path=/opt/env/onnxruntime [host 2]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=- in=/opt/env [host 3]
        tidldiag-doctor: package name=onnxruntime version=1.20.1 release=- in=/usr/lib/python3 [host 4]
