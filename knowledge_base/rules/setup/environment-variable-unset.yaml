summary: an environment variable that TI's scripts need is not set
title: "`{{ unset.variable }}` is not set in this shell"
severity: error
when:
  unset: variable_unset
also:
  ours:
    kind: traceback_frame
    where: {file: {contains: [edgeai, tidl, jai_benchmark, onnxrt_ep.py, tflrt_delegate.py]}}
    cite: false
  frame: {kind: traceback_frame, cite: false}
if: >-
  unset.variable not in ("SOC", "DEVICE") or "KeyError" not in unset.text or tidl_ran or ours
  or (unset.variable == "SOC" and not frame)
explains: [aftermath]
subjects: unset.variable
causes:
  - summary: it was never exported here
    confidence: certain
    because: >-
      {% if unset.variable in ("SOC", "DEVICE") %}TI's scripts choose the device's tools by it{% else %}TI's set-up
      script exports it only when sourced{% endif %}, and a new terminal, `sudo` or a container starts without it
    evidence:
      - if: unset.variable in ("SOC", "DEVICE") and "KeyError" in unset.text and not (tidl_ran or ours)
        then: possible
        because: the line alone does not show that one of TI's scripts raised it
    fixes:
      - use: export-tools-paths
        if: unset.variable == "TIDL_TOOLS_PATH"
      - action: name your device, then run the same command again
        if: unset.variable == "SOC"
        snippet: "export SOC=YOUR_SOC  # am62, am62a, am67a, am68a, am68pa (TDA4VM) or am69a"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
      - action: name your device, then run the same command again
        if: unset.variable == "DEVICE"
        snippet: "export DEVICE=j7  # for TDA4VM; or am62 or am62a"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/08_05_00_11/setup.sh
      - action: point it at the cross-compiler that the set-up script downloaded; only TVM compiles need it
        if: unset.variable in ("ARM64_GCC_PATH", "CGT7X_ROOT")
        snippet: |
          {% if unset.variable == "CGT7X_ROOT" %}
          export CGT7X_ROOT=/path/to/ti-cgt-c7000  # the folder that holds bin/cl7x
          {% else %}
          export ARM64_GCC_PATH=/path/to/toolchain  # the folder that holds bin/aarch64-none-linux-gnu-gcc
          {% endif %}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup_env.sh
examples:
  fires:
    - log: "KeyError: 'TIDL_TOOLS_PATH'"
      line: 1
      says: LD_LIBRARY_PATH
    - log: Please export SOC var to proceed
      line: 1
      says: export SOC=
    - log: "KeyError: 'CGT7X_ROOT'"
      line: 1
      says: bin/cl7x
  silent:
    - log: |
        File "train.py", line 12, in <module>
        KeyError: 'DEVICE'
    - log: "INFO: TIDL_TOOLS_PATH or LD_LIBRARY_PATH is not set, restarting with proper environment..."
