summary: pip could not install a package
title: pip refuses to install packages into the system's Python
title_if:
  - if: is_build and other_way
    title: pip could not build a wheel, and went on to install the package in another way
  - if: failure.kind == "package_not_found"
    title: pip could not find the package `{{ failure.package }}`
  - if: failure.kind == "packages_conflict"
    title: pip found no versions of the required packages that fit together
  - if: is_build and named
    title: pip could not build the package `{{ named.package }}`
  - if: is_build
    title: pip could not build a package
severity: error
severity_if: {info: is_build and other_way}
when:
  failure: [package_not_found, package_build_failed, packages_conflict, system_python_protected]
also:
  named: {kind: package_build_failed, where: {package: {present: true}}, cite: false}
  # Before version 23.1, pip falls back to this when it cannot build a wheel. If this fails too, pip says so again.
  other_way: {contains: Running setup.py install for, after: failure, cite: false}
  lacks_tools: {kind: package_build_failed, where: {needs: tools}}
  lacks_headers: {kind: package_build_failed, where: {needs: headers}}
  lacks_wheel: {kind: package_build_failed, where: {needs: wheel}}
  wrong_python:
    - {kind: package_build_failed, where: {needs: python}}
    - versions_for_other_python
    - {kind: module_missing, where: {module: [distutils, imp]}}
let:
  is_build: failure.kind == "package_build_failed"
  from_ti: failure.package and ("tidl" in failure.package | lower or "osrt" in failure.package | lower)
if: >-
  tidl_ran or setup_script_ran or in_ti_folder or from_ti
  or (is_guess and (not failure.package or ref.modules[failure.package] or failure.package == "onnx"))
explains: [aftermath, other_error, package_build_failed, packages_conflict, system_python_protected]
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
  - summary: the active Python is not the one that TI's pinned versions are for
    confidence: possible
    if: failure.kind != "system_python_protected" and not from_ti
    because: TI's pins are for Python 3.10 (3.6 for tools 8.x). In another Python, pip finds nothing or builds from source
    evidence:
      - {if: wrong_python, then: likely, because: "line {{ wrong_python.line }} shows that the package does not suit this Python"}
      - if: host_python_unsupported
        then: likely
        because: "`doctor` finds Python {{ host_python_unsupported.version }}"
    fixes:
      - use: create-python-environment
      - use: use-ti-container
  - summary: a package that TI does not pin has a newer release, which no longer fits the pinned ones
    confidence: possible
    if: failure.kind == "packages_conflict"
    because: pip names the two packages under the error
    fixes:
      - action: in `requirements_pc.txt`, pin that package to a release that is as old as your tag of the tools
        basis: inferred
  - summary: Python's C headers are not installed
    confidence: certain
    if: lacks_headers
    because: the compiler did not find `Python.h`, which Ubuntu keeps in a package of its own
    fixes:
      - action: install the headers of the system's Python. For another Python, install its own, such as `python3.10-dev`
        snippet: sudo apt-get install python3-dev
        basis: inferred
  - summary: the package `wheel` is not in this Python environment
    confidence: certain
    if: lacks_wheel
    because: setuptools takes the command `bdist_wheel` from it, and a new virtual environment does not have it
    fixes:
      - {action: "install it, and run the set-up script again", snippet: python3 -m pip install wheel, basis: inferred}
  - summary: the system tools that build the package are not installed
    confidence: possible
    if: is_build
    because: onnx and onnxsim need CMake and the protobuf compiler. pip prints the real error near this line
    evidence:
      - {if: lacks_tools, then: likely}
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
        Defaulting to CPU tools
          error: subprocess-exited-with-error
              AssertionError: Could not find "cmake" executable!
        error: metadata-generation-failed
      line: 2
      says: "likely: the system tools"
    - log: |
        Defaulting to CPU tools
        ERROR: ResolutionImpossible: for help visit https://pip.pypa.io
      line: 2
    - log: |
        Installing python osrt packages...
        error: externally-managed-environment
      line: 2
      says: python3.10 -m venv
    - log: |
        Defaulting to CPU tools
        src/fast.c:3:10: fatal error: Python.h: No such file or directory
        ERROR: Failed building wheel for psutil
      line: 2
      says: apt-get install python3-dev
    - log: |
        Defaulting to CPU tools
        error: invalid command 'bdist_wheel'
      line: 2
      says: pip install wheel
    - log: |
        Defaulting to CPU tools
        ERROR: Ignored the following versions that require a different python version: 1.23.0 Requires-Python <3.11
        ERROR: No matching distribution found for numpy==1.23.0
      line: 3
      says: "likely: the active Python is not"
    - log: |
        Defaulting to CPU tools
          ERROR: Failed building wheel for tflite
            Running setup.py install for tflite ... done
      line: 2
      says: "info: pip could not build a wheel"
  silent:
    - log: "ERROR: Failed building wheel for psycopg2"
    - log: "error: externally-managed-environment"
