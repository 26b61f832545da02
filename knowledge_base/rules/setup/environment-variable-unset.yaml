summary: an environment variable that TI's scripts need is not set
title: the environment variable `{{ unset.variable }}` is not set in this shell
severity: error
when:
  unset: variable_unset
also:
  bare:
    - {kind: command, where: {command: {ends_with: setup_env.sh}}, before: unset, near: 2}
    - {kind: script_not_sourced, where: {message: {contains: setup_env.sh}}, after: unset, near: 8}
let:
  names_device: unset.variable in ("SOC", "DEVICE")
  doubtful: names_device and unset.raised and not tidl_involved
if: not doubtful or (unset.variable == "SOC" and not traceback_shown)
explains: [aftermath]
subjects: unset.variable
causes:
  - summary: "`setup_env.sh` was given no argument"
    if: bare
    confidence: likely
    because: it takes the SoC's name from its first argument, although its message tells you to export `SOC`
    fixes:
      - use: source-environment-script
        action: read `setup_env.sh` with `source`, and give the SoC's name as the argument
        basis: inferred
  - summary: "`{{ unset.variable }}` was not exported in the shell that started the script"
    if: not bare
    confidence: certain
    because: a new terminal, `sudo` or a container starts without the variables that you set for TI's tools
    evidence:
      - if: names_device
        because: TI's tools and scripts read this variable to know for which device they work
      - if: doubtful
        then: possible
        because: the line alone does not show that one of TI's scripts raised the error
    fixes:
      - use: export-tools-paths
        if: unset.variable == "TIDL_TOOLS_PATH" and host != "board"
      - action: >-
          set `TIDL_TOOLS_PATH` to the current folder. The script reads the variable, but the board needs no tools
        if: unset.variable == "TIDL_TOOLS_PATH" and host == "board"
        snippet: export TIDL_TOOLS_PATH="$PWD"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md
      - use: export-soc
        if: unset.variable == "SOC"
      - action: set `DEVICE` to the name of your device, and run the same command again
        if: unset.variable == "DEVICE"
        snippet: "export DEVICE=j7  # for TDA4VM; or am62 or am62a"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/08_05_00_11/setup.sh
      - action: set `CGT7X_ROOT` to the folder of the C7000 compiler, which only TVM compiles need
        if: unset.variable == "CGT7X_ROOT"
        snippet: "export CGT7X_ROOT=/path/to/ti-cgt-c7000  # the folder that holds bin/cl7x"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup_env.sh
      - action: set `ARM64_GCC_PATH` to the folder of the Arm cross-compiler, which only TVM compiles need
        if: unset.variable == "ARM64_GCC_PATH"
        snippet: "export ARM64_GCC_PATH=/path/to/toolchain  # the folder that holds bin/aarch64-none-linux-gnu-gcc"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup_env.sh
      - use: source-environment-script
        if: host != "board" and not names_device
collect:
  - use: doctor-on-host
    if: not doubtful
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
      says: the current folder
      omits: LD_LIBRARY_PATH
    - {log: "ERROR : SOC environmental variable not defined", line: 1, says: export SOC=}
    - {log: "[ERROR] Please set SOC environment variable", line: 1, soc: tda4vm, says: export SOC=am68pa}
    - log: "DEVICE not defined. Run either of below commands"
      line: 1
      says: "DEVICE=j7"
    - log: "KeyError: 'ARM64_GCC_PATH'"
      line: 1
      says: "aarch64-none-linux-gnu-gcc"
    - log: |
        kim@lab:~/edgeai-tidl-tools$ source setup_env.sh
        SOC not defined. Run either of below commands
      line: 2
      says: as the argument
  silent:
    - log: |
        File "train.py", line 12, in <module>
        KeyError: 'DEVICE'
    - log: "INFO: TIDL_TOOLS_PATH or LD_LIBRARY_PATH is not set, restarting with proper environment..."
