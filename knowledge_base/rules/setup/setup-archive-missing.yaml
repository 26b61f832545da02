summary: the set-up script has no archive to unpack
title: the set-up script could not download `{{ gone.archive }}`
title_if:
  - {if: not gone.archive, title: the set-up script could not download the installer of the C7000 compiler}
severity: warning
severity_if: {error: only_setting_up or "tidl_tools" in name}
when:
  gone:
    - {kind: archive_missing, where: {archive: {contains: [tidl_tools, _x86_u18, _x86_u22, _aragoj7, aarch64-none-linux-gnu]}}}
    - installer_missing
let:
  name: gone.archive or ""
if: setup_script_ran or name and "linux-gnu" not in name
explains: [setup_fallout]
subjects: gone.archive
causes:
  - summary: the download of the archive failed without a message
    confidence: likely
    because: up to tools 11.1, the script runs `wget --quiet` and continues whatever happens
    evidence:
      - if: '"_x86_u" in name'
        because: only the C++ examples need this archive, and compiling from Python works without it
      - if: '"linux-gnu" in name or not name'
        because: only TVM and cross-builds need this compiler, and ONNX Runtime and TFLite work without it
    fixes:
      - action: >-
          delete, download and install the tools again with a copy of the script that shows wget's messages.
          Error 404 means that this tag
          lacks the file for your SoC, and any other error points to the network or a proxy
        snippet: |
          cd /path/to/edgeai-tidl-tools && sed 's/wget --quiet/wget/' setup.sh > setup_verbose.sh &&
            unset TIDL_TOOLS_PATH && source ./setup_verbose.sh
        applies: {sdk: "<=11.1"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
      - use: set-proxy
      - use: choose-tag-for-soc
examples:
  fires:
    - log: |
        tar (child): tidl_tools.tar.gz: Cannot open: No such file or directory
        tar (child): Error is not recoverable: exiting now
        bash: cd: tidl_tools: No such file or directory
      line: 1
      says: "error: the set-up script"
    - log: "tar: dlr_1.10.0_x86_u22.tar.gz: Cannot open: No such file or directory"
      line: 1
      says: ["warning: the set-up script", only the C++ examples]
    - log: |
        Defaulting to CPU tools
        chmod: cannot access 'ti_cgt_c7000_4.1.0.LTS_linux-x64_installer.bin': No such file or directory
      line: 2
      says: ["error: the set-up script could not download the installer", only TVM]
  silent:
    - log: "tar: backup.tar.gz: Cannot open: No such file or directory"
