# What TI's engineers ask for first, from TI's troubleshooting guide (docs/tidl_osr_debug.md in edgeai-tidl-tools) and
# their answers on the E2E forum. The HTML and Markdown reports list these.
#
# `has` lists tests, and the first that holds answers the request:
#   fact      the run has this fact, with one value; `basis` and `from_files` narrow and widen that
#   option    TIDL printed one of these options
#   words     a log has all of these words
#   core      a log has lines of a core whose name starts like this
#   table     the run has rows of this table
#   phases    the run shows all these phases and `facts`, and the phase `unless_failed` too if it did not fail
#   input     a file of this sort was read
# `where` keeps a test to the runs with these facts, and `main_run` to the run that the verdict rests on.
# `not_for` leaves a request out for a run with one of these facts, and `instead` rewords it for such a run. There,
# `details` names a section of the report's details, which shows that `doctor` has already checked that machine.
soc:
  what: The SoC
  has: [{fact: soc}]
  how: &doctor-on-board >-
    Run this check on the board, and attach its output. It changes nothing there.
  snippet: &board-script tidldiag doctor --script | ssh root@your-board sh
  instead:
    - for: {sdk: legacy}
      how: Name it in the ticket. On the board, this command prints it.
      snippet: cat /proc/device-tree/model
    - for: {details: board}
      how: &not-found "Name this in the ticket, because `doctor` could not find it."
    - for: {host: board}
      how: *doctor-on-board
      snippet: *board-script
    - for: {details: PC}
      how: Name it in the ticket, or pass it with `--soc`.
    - for: {host: pc}
      how: Run this check on the PC, and attach its output. It shows the SoC that TI's tools are for.
      snippet: tidldiag doctor
sdk:
  what: The SDK version
  has: [{fact: sdk, basis: stated, main_run: true}]
  how: *doctor-on-board
  snippet: *board-script
  instead:
    - for: {sdk: legacy}
      how: Name the exact version of the Processor SDK in the ticket.
    - for: {details: board}
      how: *not-found
    - for: {host: pc}
      how: Name the SDK of your board in the ticket, or pass it with `--sdk`.
tools:
  what: The version of edgeai-tidl-tools
  has: [{fact: tools, from_files: true}]
  how: Run this check on the PC that compiled the model, and attach its output.
  snippet: tidldiag doctor
  not_for: {sdk: legacy}
  instead:
    - for: {details: PC}
      how: *not-found
c7x_log:
  what: The C7x log
  has: [{core: c7x}]
  how: >-
    Start this program on the board before your application, in the same terminal. Then give all the output to tidldiag.
  snippet: /opt/vx_app_arm_remote_log.out &
  not_for: {sdk: legacy, host: pc}
debug_output:
  what: The output at `debug_level` 2
  has: [{table: memory_records}]
  how: Set this option, and run again. Levels 3 and 4 do not print the same details.
  snippet: options["debug_level"] = 2
  not_for: {sdk: legacy}
options:
  what: The compile options
  has:
    - option: [tidl_tensor_bits, tensor_bits]
    - words: [tensor_bits, accuracy_level]
  how: Copy them into the ticket, or compile with `debug_level` 1 or more, which makes TIDL print them.
  not_for: {sdk: legacy}
compile_log:
  what: The whole compile log
  has:
    - {where: {mode: compile}, phases: [setup], facts: [tools], unless_failed: memory-planning}
    - {where: {mode: compile}, phases: [setup, import, memory-planning], unless_failed: memory-planning}
  how: Compile under this command, which saves all the output even after a crash, and attach `compile.log`.
  snippet: &capture tidldiag run --save compile.log -- your_compile_command
  instead:
    - for: {mode: compile}
      how: >-
        This log may be only a part of the compile. If it is, attach the whole log. This command saves all the output,
        even after a crash.
      snippet: *capture
without_offload:
  what: A run without offload
  how: Load and run the model on the CPU alone, without TIDL. Say in the ticket whether that works.
  snippet: session = onnxruntime.InferenceSession("model.onnx", providers=["CPUExecutionProvider"])
  not_for: {sdk: legacy, runtime: tidlrt}
  instead:
    - for: {runtime: tflite}
      how: Load and run the model on the CPU alone, without the TIDL delegate. Say in the ticket whether that works.
      snippet: interpreter = tflite_runtime.interpreter.Interpreter("model.tflite")
model:
  what: The model
  has: [{input: model}]
  read: This report describes its graph, but holds none of its weights. Attach the file if you may share it.
  how: >-
    Attach it, or a small part of it that fails in the same way. If you may not share it, give it to tidldiag with the
    log. The report then shows the graph of an ONNX model, without the weights.
  snippet: tidldiag your.log model.onnx --html report.html
  instead:
    - for: {sdk: legacy}
      how: &attach-the-model Attach it, or a small part of it that fails in the same way.
    - for: {runtime: tflite}
      how: *attach-the-model
artifacts:
  what: The artifacts folder
  has: [{input: artifacts}]
  read: This report describes the folder, but holds none of its files. Attach it if you may share the model.
  how: Give the folder to tidldiag with the log. The report then says for which release and SoC it was compiled.
  snippet: tidldiag your.log path/to/artifacts --html report.html
  not_for: {sdk: legacy, mode: compile}
