summary: pip could not install a package
title: >-
  {% if failure.kind == "system_python_protected" %}pip refuses to install into the system's Python{% else %}pip could
  not {{ "find" if failure.kind == "package_not_found" else "build" }} `{{ failure.package }}`{% endif %}
severity: error
when:
  failure: [package_not_found, package_build_failed, system_python_protected]
also:
  setup: {kind: [setup_started, tools_download], cite: false}
let:
  from_ti: failure.package and ("tidl" in failure.package | lower or "osrt" in failure.package | lower)
if: tidl_ran or setup or from_ti
explains: [aftermath, other_error]
subjects: failure.package
causes:
  - summary: no virtual environment is active, and this Linux protects its own Python
    confidence: certain
    if: failure.kind == "system_python_protected"
    because: TI's script carries on without the packages; forcing pip is no use unless this Python is 3.10
    fixes:
      - action: make a Python 3.10 environment, and run the set-up script in it
        snippet: python3.10 -m venv ~/tidl-env && source ~/tidl-env/bin/activate
        basis: inferred
      - use: use-ti-container
  - summary: TI does not publish this package on PyPI
    confidence: likely
    if: failure.kind == "package_not_found" and from_ti
    because: the set-up script installs it from TI's server or from the checkout
    fixes:
      - use: run-setup-script
  - summary: this Python has no ready-made wheel of the version that TI pins
    confidence: possible
    if: failure.package and not from_ti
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
    - log: |
        Installing python osrt packages...
        error: externally-managed-environment
      line: 2
      says: python3.10 -m venv
  silent:
    - log: "ERROR: Failed building wheel for psycopg2"
    - log: "error: externally-managed-environment"
