summary: TI's script that updates TIDL on a board stops
title: "`update_target.sh` refuses the release, SDK or image that it was given"
title_if:
  - {if: failure.problem == "machine", title: "`update_target.sh` was started on a PC"}
  - {if: failure.problem == "download", title: "`update_target.sh` could not download the board's files"}
severity: error
when:
  failure: board_update_stopped
explains: [board_update_stopped, setup_fallout, run_exited]
causes:
  - summary: the script replaces the firmware and libraries of the machine that it runs on
    if: failure.problem == "machine"
    confidence: certain
    because: it checks for an Arm processor before it changes anything
    fixes:
      - action: copy edgeai-tidl-tools to the board, and run the script there
        basis: inferred
        source: &script https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/update_target.sh
  - summary: this tag has no update for the board's SDK, or a variable is not spelt as the script expects
    if: failure.problem == "setting"
    confidence: likely
    because: only some tags have files for an older SDK, and the script prints the values that it accepts
    fixes:
      - action: set `SOC`, `SDK_VERSION` and `TISDK_IMAGE` to values that the script lists, at a tag for the board's SDK
        basis: inferred
        source: *script
  - summary: the board cannot reach TI's server, or this tag has no files for this SoC and image
    if: failure.problem == "download"
    confidence: likely
    because: the script builds the address from its tag, `SOC` and `TISDK_IMAGE`
    fixes:
      - action: >-
          check the address on the board, which downloads nothing. Error 404 means that the tag lacks the file, and any
          other error points to the network, a proxy or the board's clock
        snippet: wget --spider {{ failure.file or "THE_ADDRESS" }}
        check: true
        basis: inferred
      - use: set-proxy
examples:
  fires:
    - {log: The script must be invoked on aarch64 system, line: 1, says: run the script there}
    - {log: "Incorrect SDK_VERSION defined: 11.0", line: 1, says: TISDK_IMAGE}
    - log: Downloading tidl_lib failed. Please check if https://example.org/tidl_lib.tar.gz is valid
      line: 1
      says: wget --spider https://example.org/tidl_lib.tar.gz
  silent:
    - log: Downloading firmware
