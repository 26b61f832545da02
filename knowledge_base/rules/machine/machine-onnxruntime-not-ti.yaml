summary: the Python environment does not have TI's ONNX Runtime
title: the installed onnxruntime is not TI's build, and has no TIDL provider
title_if:
  - if: found.build == "absent"
    title: TI's onnxruntime is not installed in this Python
  - if: found.build == "broken"
    title: the installed onnxruntime is incomplete, because its compiled module is missing
  - if: wheel
    title: PyPI's onnxruntime has overwritten TI's build, so there is no TIDL provider
severity: error
severity_if:
  warning: >-
    (found.build == "absent" and tflite) or runtime == "tflite" or (host and (host == "board") != (found.role == "board"))
when:
  found:
    - {kind: machine_runtime, where: {name: onnxruntime, build: [stock, broken]}}
    - {kind: machine_runtime, where: {name: onnxruntime, build: absent, role: host}}
also:
  wheel: {kind: machine_package, where: {name: onnxruntime_tidl, role: {same_as: found.role}}}
  tflite: {kind: machine_runtime, where: {name: tflite_runtime, build: ti, role: {same_as: found.role}}, cite: false}
if: soc != "am62" and not uses_wheel_tools
causes:
  - summary: TI's wheel `onnxruntime_tidl` was never installed in this Python, or pip has since replaced or removed its files
    confidence: certain
    because: only TI's build can compile for TIDL or run on the C7x, and PyPI's packages install into the same folder
    fixes:
      - use: install-ti-runtime
        if: found.role == "host"
      - use: use-image-runtime
        if: found.role == "board"
examples:
  fires:
    - log: |
        tidldiag-doctor: runtime name=onnxruntime build=stock path=/opt/env/onnxruntime [host 1]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=- in=/opt/env [host 2]
      line: 1
      says: ["error: PyPI's onnxruntime has overwritten TI's", unset TIDL_TOOLS_PATH]
    - log: "tidldiag-doctor: runtime name=onnxruntime build=stock path=/opt/env/onnxruntime [board 1]"
      line: 1
      says: SDK image
      omits: setup.sh
    - log: "tidldiag-doctor: runtime name=onnxruntime build=absent path=- [host 1]"
      line: 1
      says: "is not installed"
    - log: "tidldiag-doctor: runtime name=onnxruntime build=broken path=/opt/env/onnxruntime [host 1]"
      line: 1
      says: "is incomplete"
  silent:
    - log: "tidldiag-doctor: runtime name=onnxruntime build=ti path=/opt/env/onnxruntime [host 1]"
    - log: "tidldiag-doctor: runtime name=onnxruntime build=absent path=- [board 1]"
