# Steps that many rules share. A rule says `use: <name>`, and may override any key.

c7x-log:
  action: start the C7x log before the application, run it again, and give tidldiag both logs
  snippet: |
    /opt/vx_app_arm_remote_log.out > c7x.log &
    tidldiag run --save app.log -- ./your_application
    tidldiag app.log c7x.log
  applies: {host: board}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

debug-level-2:
  action: run it again with `debug_level` 2, which prints the memory records and each layer (3 and 4 print less)
  snippet: options["debug_level"] = 2
  language: python
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

board-versions:
  action: note the board's SDK version, and the edgeai-tidl-tools tag that compiled the model
  snippet: |
    echo "$EDGEAI_VERSION"                    # on the board
    git -C edgeai-tidl-tools describe --tags  # on the PC
  applies: {host: board}
  basis: inferred

run-without-offload:
  action: run the model without TIDL (`-d` in TI's example script); if it still fails, the export is at fault
  snippet: python3 onnxrt_ep.py -d
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

run-under-tidldiag:
  action: run the command under `tidldiag run`, which keeps the buffered output and the exit signal that a pipe loses
  snippet: tidldiag run --save tidl.log -- python3 your_script.py
  basis: inferred

recompile-with-matching-tools:
  action: >-
    recompile with the edgeai-tidl-tools tag for the board's SDK
    {%- if host == "board" and sdk | length == 1 and sdk[0] in ref.sdks.lines %} (the default for SDK {{ sdk[0] }} is
    `{{ ref.sdks.lines[sdk[0]].tag }}`){% endif %} and with `SOC` set for its SoC; run the set-up script again after
    changing the tag, because a checkout does not replace the binaries
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/version_compatibility_table.md
