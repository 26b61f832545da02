summary: a compile stops part-way with no error
title: the compile stops {{ stage or "at its start" }}, with no error
title_if:
  - if: part and end.last_kind in ("model_check", "subgraph_compiled", "subgraph_deleted", "vx_stopped")
    title: the compile stops after {{ checks | sum(attribute="count") }} of {{ split.subgraphs }} subgraphs, with no error
  - if: frame and end.last_kind == "float_frame"
    title: the compile stops {{ stage }}, after frame {{ frame.frame }}, with no error
about: |
  A compile imports each subgraph in floating point, gathers one calibration frame for each run of the session, and only
  on the last frame calibrates, plans memory and writes the artifacts. The model check of the float pass does not mean
  that it finished. Output that is piped or redirected is buffered, so a crash can lose the last lines.
severity: info
inconclusive: true
tells: symptom
# With buffered output a finished compile prints its steps out of order, but it never ends on a working line.
# Parallel compiles interleave, so a run that another follows counts only if it shut down.
if: >-
  not sdk_is("legacy") and options.tidl_tensor_bits | string != "32" and not (standalone_import and unplanned)
  and (end.followed_by != "run" or closed and starved)
  and (starved or part or not finished and not completed
  or end.last_kind in ("optimization_started", "float_import_started", "float_frame", "fixed_pass_started",
  "calibration_frames_awaited", "calibration_step", "memory_planning_started")
  or fixed and end.last_kind in ("test_app_started", "reference_flow"))
when:
  end: run_end
  started:
    kind: [compile_started, parsing_started, optimization_started, float_import_started, float_frame,
           calibration_frames_awaited, fixed_pass_started, calibration_step, memory_planning_started]
    cite: false
also:
  finished:
    - {kind: [subgraph_compiled, memory_planned], cite: false}
    - {kind: model_check, where: {pass: {not: float}}, cite: false}
  completed: {kind: model_completed, cite: false}
  frame: {kind: float_frame, cite: false}
  awaited: {kind: calibration_frames_awaited, cite: false}
  calibrating: {kind: [fixed_pass_started, calibration_step, reference_flow, memory_planning_started], cite: false}
  fixed: {kind: fixed_pass_started, cite: false}
  checks:
    - {kind: subgraph_compiled, all: true, cite: false}
    - {kind: model_check, where: {pass: fixed}, all: true, cite: false}
  split: {kind: offload, cite: false}
  closed: {kind: [vx_stopped, subgraph_deleted], cite: false}
  exited: {kind: [run_finished, vx_stopped, subgraph_deleted, model_completed], cite: false}
  unplanned: {kind: dataflow_info_missing, cite: false}  # The last line of a stand-alone import with 32 bits.
  interrupted: run_interrupted
  wanted: {kind: option, where: {name: {ends_with: num_frames_calibration}}, cite: false}
let:
  starved: (frame or awaited) and not calibrating and not finished
  part: checks and split and not completed and checks | sum(attribute="count") < split.subgraphs
unless:
  - {level: error, origin: [tidl, openvx, runtime]}
  - {kind: [crash, python_exception, run_timed_out, run_exited, float_compile, process_died]}
  - {kind: [model_check, subgraph_compiled], where: {errors: {gt: 0}}}
  - {kind: offload, where: {offloaded: 0}}
causes:
  - summary: the command was interrupted
    confidence: certain
    if: interrupted
    because: line {{ interrupted.line }} shows the interrupt
    fixes:
      - action: compile again into an empty folder, and let the compile finish
        basis: inferred
  - summary: the script ran fewer frames than `calibration_frames`, so calibration never began
    confidence: possible
    if: >-
      not interrupted and not calibrating and not finished and (exited or phase == "calibration")
      and (not wanted or wanted.value | int > frame.frame | default(1))
    because:
      - TIDL writes the final artifacts only on frame {{ wanted.value or "20, or on the frame that the option sets" }}
      - until then, the files in `tempDir` will not run on the board
    evidence:
      - {if: frame, because: "the last frame in this log is number {{ frame.frame }}"}
      - if: exited and phase == "calibration"
        then: likely
        because: the process then shut down normally
    fixes:
      - action: run the session once for each calibration frame, and set `calibration_frames` to the number of frames
        snippet: options["advanced_options:calibration_frames"] = len(calibration_images)
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/custom_model_evaluation.md
  - summary: the log is only a part of the output, or the compile is still running
    confidence: possible
    if: not interrupted and not exited
    because: calibration can print nothing for minutes
    fixes:
      - action: wait for the compile to end, and give tidldiag all of its output
        basis: inferred
  - summary: the process crashed or was killed, and the log does not show it
    confidence: possible
    if: not interrupted and not (exited and phase == "calibration" and not calibrating)
    because: a pipe, a notebook or a worker process hides the shell's `Segmentation fault` or `Killed`
    fixes:
      - use: check-kernel-log
collect:
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        tidl_calibration_options:num_frames_calibration = 12
        ***** Frame index 1 : Running float import *****
        **                ALL MODEL CHECK PASSED          **
        *****  Frame Index 1 : Running float inference *****
        *****  Frame Index 2 : Running float inference *****
        MEM: Deinit ... Done !!!
      line: 6
      says: ["likely: the script ran fewer frames", only on frame 12, is number 2, tidldiag run]
    - log: |
        ===== [Optimization for subgraph_0 Started] =====
        ===== Subgraph Compiled Successfully =====
        ===== [Optimization for subgraph_1 Started] =====
      line: 1
      says: stops while importing
      omits: calibration_frames
    - log: |
        ONNX Model (Proto) File  : lanes.onnx
        ~~~~~Running TIDL in PC emulation mode to collect Activations range for each layer~~~~~
      line: 2
      says: stops during calibration
      omits: calibration_frames
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 80, Total Nodes - 84
        *****  Frame Index 2 : Running fixed point mode for calibration *****
        **                ALL MODEL CHECK PASSED          **
      line: 3
      says: after 1 of 2 subgraphs
    - log: |
        ===== [Quantization & Calibration for subgraph_0 Started] =====
        Completed_Model :     1, Name : lanes
      line: 2
      says: "likely: the script ran fewer frames"
    - log: |
        ----- Fixed-point Calibration Iteration [2 / 50]: -----
        KeyboardInterrupt
      line: 1
      first: false
      says: "certain: the command was interrupted"
  silent:
    - log: |
        ----- Network Compiler Traces -----
        Successful Memory Allocation
        ===== [Optimization for subgraph_0 Started] =====
        ===== Subgraph Compiled Successfully =====
    - log: |
        Running_Model :  lanes
        ***** Frame index 1 : Running float import *****
        Running_Model :  signs
        ----- Network Compiler Traces -----
        successful Memory allocation
