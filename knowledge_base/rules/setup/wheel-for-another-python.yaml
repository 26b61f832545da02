summary: TI's wheels do not fit this Python or processor
title: pip refuses TI's wheels, which are built for another Python or processor
severity: error
when:
  wheels:
    kind: wheel_unsupported
    where: {wheel: {starts_with: [onnxruntime_tidl, tflite_runtime, tvm-, dlr-, tidl]}}
    all: true
also:
  named: {kind: wheel_unsupported, where: {wheel: {contains: tidl}}, cite: false}
let:
  minor: wheels[0].wheel.partition("-cp3")[2].split("-")[0]
explains: [aftermath, module_missing]
subjects: wheels | map(attribute="wheel") | list
causes:
  - summary: >-
      this pip does not belong to {% if minor %}Python 3.{{ minor }}{% else %}the wheel's Python{% endif %} on
      {{ "64-bit Arm" if "aarch64" in wheels[0].wheel else "x86-64" }} Linux
    confidence: possible
    because: "`{{ wheels[0].wheel }}` installs only there, and TI's script does not check for that exact version"
    evidence:
      - if: named or tidl_ran
        then: certain
        because: TI builds each release for one Python version
    fixes:
      - action: make an environment with that Python, and run the set-up script in it; do not rename the wheel
        if: minor
        snippet: |
          python3.{{ minor }} -m venv ~/tidl-env
          source ~/tidl-env/bin/activate
          pip3 --version; uname -sm  # check both against the wheel's name
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
      - use: use-ti-container
        if: '"aarch64" not in wheels[0].wheel'
examples:
  fires:
    - log: "ERROR: onnxruntime_tidl-1.15.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform."
      line: 1
      says: ["certain: this pip does not belong to Python 3.10 on x86-64", python3.10 -m venv]
  silent:
    - log: "ERROR: torch-2.1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform."
