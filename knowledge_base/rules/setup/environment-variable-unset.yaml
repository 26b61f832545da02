summary: an environment variable that TI's scripts need is not set
title: "`{{ unset.variable }}` is not set in this shell"
severity: error
when:
  unset: variable_unset
also:
  frame: {kind: traceback_frame, cite: false}
let:
  device: unset.variable in ("SOC", "DEVICE")
  doubtful: device and "KeyError" in unset.text and not (tidl_ran or in_ti_script)
if: not doubtful or (unset.variable == "SOC" and not frame)
explains: [aftermath]
subjects: unset.variable
causes:
  - summary: it was never exported here
    confidence: certain
    because: >-
      {% if device %}TI's scripts choose the device's tools by it{% else %}TI's set-up
      script exports it only when sourced{% endif %}, and a new terminal, `sudo` or a container starts without it
    evidence:
      - if: doubtful
        then: possible
        because: the line alone does not show that one of TI's scripts raised it
    fixes:
      - use: export-tools-paths
        if: unset.variable == "TIDL_TOOLS_PATH" and host != "board"
      - action: the board has no tools and inference needs none, so any folder satisfies the script
        if: unset.variable == "TIDL_TOOLS_PATH" and host == "board"
        snippet: export TIDL_TOOLS_PATH="$PWD"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md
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
    - log: |
        root@am68a-sk:~# python3 infer.py
        KeyError: 'TIDL_TOOLS_PATH'
      line: 2
      says: any folder
      omits: LD_LIBRARY_PATH
  silent:
    - log: |
        File "train.py", line 12, in <module>
        KeyError: 'DEVICE'
    - log: "INFO: TIDL_TOOLS_PATH or LD_LIBRARY_PATH is not set, restarting with proper environment..."
