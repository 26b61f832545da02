# Steps that many rules share. A rule says `use: <name>`, and may override any key.

# The log reader never flushes, so a redirection to a file would hold back the last lines, which have the error.
c7x-log:
  action: >-
    run the application again while the log of the C7x and the other remote cores is shown, and give tidldiag the
    whole session
  snippet: |
    ssh root@your-board | tee board.log  # on the PC; the rest is on the board
    /opt/vx_app_arm_remote_log.out &     # or: cd /opt/vision_apps && source ./vision_apps_init.sh
    ./your_application
  if: not has_remote_log and not compiling and not only_setting_up and not sdk_is("legacy")
  check: true
  applies: {host: board}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md

debug-level-2:
  action: >-
    run the model again with `debug_level` 2, which prints the memory records and each layer (levels 3 and 4 print less)
  snippet: options["debug_level"] = 2
  language: python
  if: takes_options and options.debug_level not in ["2", "5", "6"]
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md

# The two switches are separate: no `debug_level` shows the errors of `TIDL_RT_OVX`.
show-hidden-errors:
  action: run again with `TIDL_RT_DEBUG` set and {{ layer_trace_setting }}, without which TIDL hides its reasons
  snippet: export TIDL_RT_DEBUG=1
  if: not sdk_is("legacy") and not compiling and not (runtime_debug_on and options.debug_level in ["2", "5", "6"])
  check: true
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/42a465d/docs/tidlrt.md

board-versions:
  action: read the board's SoC, SDK version and firmware with `doctor`, and give tidldiag that output with this log
  snippet: tidldiag doctor --script | ssh root@your-board sh | tidldiag your.log -
  if: not sdk_is("legacy") and not target.tag and not board_checked
  check: true
  applies: {host: board}
  basis: inferred

# TI's example scripts have `-d` for this, but up to 11.0 it empties the model's artifacts folder.
run-on-cpu:
  action: >-
    run the model on the CPU alone, without TIDL; if that fails in the same way, the fault is in the model or its input
  snippet: |
    import numpy as np
    import onnxruntime as ort

    session = ort.InferenceSession("model.onnx", providers=["CPUExecutionProvider"])
    types = {"tensor(float)": "float32", "tensor(double)": "float64"}
    inputs = {  # zeros; better, give the input that failed
        i.name: np.zeros([d if isinstance(d, int) else 1 for d in i.shape], types.get(i.type, i.type[7:-1]))
        for i in session.get_inputs()
    }
    print([output.shape for output in session.run(None, inputs)])
  language: python
  if: may_be_onnx and not test_program_run and not sdk_is("legacy")
  check: true
  basis: tested

run-tflite-without-offload:
  action: >-
    run the model on the CPU alone, without the TIDL delegate; if that fails in the same way, the fault is in the model
  snippet: |
    import tflite_runtime.interpreter as tflite

    interpreter = tflite.Interpreter("model.tflite")
    interpreter.allocate_tensors()
    interpreter.invoke()
  language: python
  if: model_format == "TFLite" and not sdk_is("legacy")
  check: true
  basis: inferred

run-under-tidldiag:
  action: >-
    run the command again under `tidldiag run`, which keeps the buffered output and the exit signal that a pipe loses
  snippet: |
    tidldiag run --save tidl.log -- python3 your_script.py
    # for a board without tidldiag, record the session on the PC: ssh root@your-board | tee board.log
  check: true
  basis: inferred

recompile-with-matching-tools:
  action: >-
    recompile the model with edgeai-tidl-tools
    {{ target_tag_choices or "at the tag that TI's compatibility table gives for the board's SDK" }}, and with `SOC` set
    to {{ soc_setting or "the board's SoC" }}. Run that tag's set-up script in a new clone and a new Python environment,
    because the script can keep the tools and wheels of another tag
  variants:
    - if: host == "pc" and mode == "inference" and not board_checked
      action: >-
        recompile the model, into an empty folder, with the same `tidl_tools` that run it on this PC: those of the release
        and SoC that `TIDL_TOOLS_PATH` and `LD_LIBRARY_PATH` name
    - if: soc and ref.socs[soc].unlisted
      action: recompile the model with the TIDL tools that TI supplies for {{ soc_name }} and the board's SDK
    - if: tools_take_device
      action: >-
        recompile the model with edgeai-tidl-tools {{ target_tag_choices }}. Run that tag's set-up script in a new clone
        and a new Python 3.6 environment, after `export DEVICE=j7`
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/docs/sdk_version_compatibility_table.md

# For packs, which may give this step a shell snippet of their own.
run-without-offload:
  action: >-
    run the model with only `CPUExecutionProvider`, or without the TIDL delegate; if that fails in the same way, the
    fault is in the model or its input
  if: not sdk_is("legacy")
  basis: inferred
