summary: TI's wheels do not fit this Python or processor
title: pip refuses TI's wheels, because they are built for another Python or another processor
severity: error
when:
  wheels:
    kind: wheel_unsupported
    where: {wheel: {starts_with: [onnxruntime_tidl, tflite_runtime, tvm-, dlr-, tidl]}}
    all: true
also:
  named: {kind: wheel_unsupported, where: {wheel: {contains: tidl}}, cite: false}
  tagged:
    kind: wheel_unsupported
    where: {wheel: {starts_with: [onnxruntime_tidl, tflite_runtime, tvm-, dlr-, tidl], contains: -cp3}}
    cite: false
let:
  wheel: tagged.wheel or wheels[0].wheel
  minor: wheel.partition("-cp3")[2].split("-")[0]
  platform: wheel.rpartition("linux_")[2] | replace(".whl", "")
explains:
  - run_exited
  - setup_install_failed
  - {kind: module_missing, where: {module: {starts_with: [onnxruntime, tflite_runtime, tvm, dlr, tidl]}}}
subjects: wheels | map(attribute="wheel") | list
causes:
  - summary: this pip does not belong to Python 3.{{ minor }} on {{ platform }} Linux
    confidence: possible
    if: minor
    because: "`{{ wheel }}` installs only there, and TI's set-up script does not check the exact Python version"
    evidence:
      - if: named or tidl_ran or setup_script_ran
        then: certain
        because: TI builds each release for one version of Python
    fixes:
      - use: create-python-environment
        with: {version: "3.{{ minor }}"}
      - use: run-setup-script
        if: platform != "aarch64"
      - use: use-ti-container
        if: platform != "aarch64"
  - summary: this pip belongs to another Python or processor than the wheel's name gives
    confidence: possible
    if: not minor
    because: pip compares the last parts of `{{ wheel }}` with its own Python and platform
    fixes:
      - use: use-ti-container
collect:
  - use: doctor-on-host
    if: platform != "aarch64"
examples:
  fires:
    - log: "ERROR: onnxruntime_tidl-1.15.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform."
      line: 1
      says: ["certain: this pip does not belong to Python 3.10 on x86_64", python3.10 -m venv]
    - log: "ERROR: tidlruntime-0.1.0-py2-none-any.whl is not a supported wheel on this platform."
      line: 1
      says: "container"
    - log: |
        ERROR: tidlruntime-0.1.0-py2-none-any.whl is not a supported wheel on this platform.
        ERROR: tvm-0.9.dev0-cp36-cp36m-linux_x86_64.whl is not a supported wheel on this platform.
      line: 1
      says: python3.6 -m venv
  silent:
    - log: "ERROR: torch-2.1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform."
