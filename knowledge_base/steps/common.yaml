# Steps that many rules share. A rule says `use: <name>`, and may override any key.

# The log reader never flushes, so a redirection to a file would hold back the last lines, which have the error.
c7x-log:
  action: run it again with the log of the C7x and the other remote cores, and give tidldiag the whole session
  snippet: |
    ssh root@your-board | tee board.log  # on the PC; the rest is on the board
    /opt/vx_app_arm_remote_log.out &     # or: source /opt/vision_apps/vision_apps_init.sh
    ./your_application
  if: not has_remote_log and not sdk_is("legacy")
  applies: {host: board}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

debug-level-2:
  action: run it again with `debug_level` 2, which prints the memory records and each layer (3 and 4 print less)
  snippet: options["debug_level"] = 2
  language: python
  if: not sdk_is("legacy")
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

board-versions:
  action: note the board's SDK version, and the edgeai-tidl-tools tag that compiled the model
  snippet: |
    echo "$EDGEAI_VERSION"                    # on the board
    git -C edgeai-tidl-tools describe --tags  # on the PC
  if: not sdk_is("legacy")
  applies: {host: board}
  basis: inferred

run-without-offload:
  action: run the model without TIDL (`-d` in TI's example script); if it still fails, the export is at fault
  snippet: python3 {{ "tflrt_delegate.py" if runtime == "tflite" else "onnxrt_ep.py" }} -d
  if: not sdk_is("legacy")
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

run-under-tidldiag:
  action: >-
    run the command under `tidldiag run`, which keeps the buffered output and the exit signal that a pipe loses
    {{- "; on a board without tidldiag, record the session with `ssh root@your-board | tee board.log`"
    if host == "board" }}
  snippet: tidldiag run --save tidl.log -- python3 your_script.py
  basis: inferred

recompile-with-matching-tools:
  action: >-
    recompile with the edgeai-tidl-tools tag for the board's SDK
    {%- if host == "board" and sdk | length == 1 and sdk[0] in ref.sdks.lines
    and soc not in ref.sdks.lines[sdk[0]].not_for | default([]) %} (the default for SDK {{ sdk[0] }} is
    `{{ ref.sdks.lines[sdk[0]].tag }}`){% endif %} and with `SOC` set for its SoC; run the set-up script again after
    changing the tag, because a checkout does not replace the binaries
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/version_compatibility_table.md
