# What TI's engineers ask for first, from TI's troubleshooting guide (docs/tidl_osr_debug.md in edgeai-tidl-tools) and
# their answers on the E2E forum. The HTML report lists these.
soc:
  what: The SoC
  how: Pass `--soc`, or name it in the ticket. On the board, this prints it.
  snippet: cat /proc/device-tree/model
  legacy_too: true
sdk:
  what: The SDK version
  how: Pass `--sdk`. On a board with the Edge AI image, this prints it.
  snippet: echo "$EDGEAI_VERSION"
  legacy_too: true
tools:
  what: The edgeai-tidl-tools tag
  how: On the PC that compiled the model.
  snippet: git -C edgeai-tidl-tools describe --tags
c7x_log:
  what: The C7x log
  how: Start it on the board before the application, in the same terminal, and give tidldiag all the output.
  snippet: /opt/vx_app_arm_remote_log.out &
  board_only: true
debug_output:
  what: Output at `debug_level` 2
  how: Levels 3 and 4 print less.
  snippet: options["debug_level"] = 2
options:
  what: The compile options
  how: TIDL prints them at `debug_level` 1 or more.
compile_log:
  what: The whole compile log
  how: Capture it so that a crash loses nothing.
  snippet: tidldiag run --save compile.log -- your_compile_command
  legacy_too: true
without_offload:
  what: A run without offload
  how: Say whether the model runs on the CPU alone, and then in host emulation. In TI's example scripts it is `-d`.
  snippet: python3 onnxrt_ep.py -d  # or tflrt_delegate.py
model:
  what: The model
  how: Attach it, or a small part of it that fails in the same way.
  legacy_too: true
