summary: pip could not install a package
title: pip refuses to install packages into the system's Python
title_if:
  - if: failure.kind == "package_not_found"
    title: pip could not find the package `{{ failure.package }}`
  - if: failure.kind == "package_build_failed"
    title: pip could not build the package `{{ failure.package }}`
severity: error
when:
  failure: [package_not_found, package_build_failed, system_python_protected]
let:
  from_ti: failure.package and ("tidl" in failure.package | lower or "osrt" in failure.package | lower)
if: tidl_ran or setup_script_ran or from_ti
explains: [run_exited, setup_install_failed, other_error]
subjects: failure.package
causes:
  - summary: no virtual environment is active, and this Linux protects its own Python
    confidence: certain
    if: failure.kind == "system_python_protected"
    because: pip then installs none of TI's packages. Forcing pip does not help unless this Python is 3.10
    fixes:
      - use: create-python-environment
      - use: use-ti-container
  - summary: TI does not publish this package on PyPI
    confidence: likely
    if: failure.kind == "package_not_found" and from_ti
    because: TI's set-up script installs the package from TI's server or from the checkout
    fixes:
      - use: run-setup-script
  - summary: there is no ready-made wheel of the version that TI pins for this Python
    confidence: possible
    if: failure.package and not from_ti
    because: TI's pins are for Python 3.10 (3.6 for tools 8.x). In another Python, pip finds nothing or builds from source
    evidence:
      - if: host_python_unsupported
        then: likely
        because: "`doctor` finds Python {{ host_python_unsupported.version }}"
    fixes:
      - use: create-python-environment
      - use: use-ti-container
  - summary: the system tools that build the package are not installed
    confidence: possible
    if: failure.kind == "package_build_failed"
    because: onnx and onnxsim need CMake and the protobuf compiler. pip prints the real error above this line
    fixes:
      - action: install the build tools that TI's container has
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
