summary: the installed TFLite runtime or TVM is not TI's build
title: the installed {{ found.name }} is not TI's build, and cannot use TIDL
severity: warning
when:
  found: {kind: machine_runtime, where: {name: [tflite_runtime, tvm], build: stock}}
if: soc != "am62" and not (uses_wheel_tools and found.name != "tvm")
subjects: found.name
causes:
  - summary: a package from PyPI is installed in place of TI's wheel of the same name
    confidence: likely
    because: this matters only for models that you compile or run with {{ found.name }}
    fixes:
      - use: install-ti-runtime
        with: {what: PyPI's TFLite runtime, packages: tflite-runtime}
        if: found.role == "host" and found.name == "tflite_runtime"
      - use: install-ti-runtime
        with: {what: PyPI's TVM, packages: tvm apache-tvm}
        if: found.role == "host" and found.name == "tvm"
      - use: use-image-runtime
        if: found.role == "board"
examples:
  fires:
    - log: "tidldiag-doctor: runtime name=tflite_runtime build=stock path=/opt/env/tflite_runtime [host 1]"
      line: 1
      says: uninstall -y tflite-runtime
    - log: "tidldiag-doctor: runtime name=tvm build=stock path=/opt/env/tvm [host 1]"
      line: 1
      says: "apache-tvm"
    - log: "tidldiag-doctor: runtime name=tvm build=stock path=/opt/env/tvm [board 1]"
      line: 1
      says: "SDK image"
  silent:
    - log: "tidldiag-doctor: runtime name=tvm build=absent path=- [host 1]"
