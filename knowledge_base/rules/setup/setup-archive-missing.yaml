summary: the set-up script has no archive to unpack
title: the set-up script did not get `{{ gone.archive }}`
severity: warning
severity_if: {error: '"tidl_tools" in gone.archive'}
when:
  gone: {kind: archive_missing, where: {archive: {contains: [tidl_tools, _x86_u18, _x86_u22, _aragoj7]}}}
explains: [tar_gave_up, tools_folder_missing]
subjects: gone.archive
causes:
  - summary: its download failed without a message
    confidence: likely
    because: the script runs `wget --quiet` and carries on whatever happens
    evidence:
      - if: '"_x86_u" in gone.archive'
        because: only the C++ examples need this archive; compiling from Python works without it
    fixes:
      - action: >-
          run it again with wget's messages showing. A 404 means that this tag has no such file for your SoC; anything
          else points at the network or a proxy
        snippet: sed 's/wget --quiet/wget/' setup.sh > setup_verbose.sh && source ./setup_verbose.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh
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
  silent:
    - log: "tar: backup.tar.gz: Cannot open: No such file or directory"
