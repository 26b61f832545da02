summary: pip could not install a package
title: pip could not {{ "find" if failure.kind == "package_not_found" else "build" }} `{{ failure.package }}`
severity: error
when:
  failure: [package_not_found, package_build_failed]
also:
  download: {kind: tools_download, cite: false}
if: tidl_ran or download or "tidl" in failure.text | lower or "osrt" in failure.text | lower
explains: [aftermath, other_error]
subjects: failure.package
causes:
  - summary: TI does not publish this package on PyPI
    confidence: likely
    if: failure.kind == "package_not_found" and ("tidl" in failure.package | lower or "osrt" in failure.package | lower)
    because: the set-up script installs it from TI's server or from the checkout
    fixes:
      - use: run-setup-script
  - summary: this Python has no ready-made wheel of the version that TI pins
    confidence: possible
    if: '"tidl" not in failure.package | lower and "osrt" not in failure.package | lower'
    because: the pins are for Python 3.10 (3.6 for tools 8.x); with another, pip finds nothing or builds from source
    fixes:
      - use: run-setup-script
      - use: use-ti-container
  - summary: the tools that build it are missing
    confidence: possible
    if: failure.kind == "package_build_failed"
    because: onnx and onnxsim need CMake and protobuf's compiler; pip prints the real error above this line
    fixes:
      - action: install what TI's container has
        snippet: sudo apt-get install build-essential cmake libprotobuf-dev protobuf-compiler
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/Dockerfile
examples:
  fires:
    - log: "ERROR: No matching distribution found for onnxruntime-tidl"
      line: 1
      says: not publish
    - log: |
        TARGET_SOC=am68a
        ERROR: Failed building wheel for onnx
      line: 2
      says: protobuf-compiler
  silent:
    - log: "ERROR: Failed building wheel for psycopg2"
