summary: a compile stops part-way with no error
title: "{{ work }} stops {{ stage or 'at its start' }}, with no error"
title_if:
  - if: not stop.stops
    title: "{{ work }} begins on line {{ stop.line }} and never ends, although later work does"
  - if: parts.done and end.last_kind in ("model_check", "subgraph_compiled", "subgraph_deleted", "vx_stopped")
    title: "{{ work }} stops after {{ parts.done }} of {{ parts.total }} subgraphs, with no error"
  - if: frame and end.last_kind == "float_frame"
    title: "{{ work }} stops {{ stage }}, after frame {{ frame.frame }}, with no error"
about: |
  A compile imports each subgraph in floating point, gathers one calibration frame for each run of the session, and only
  on the last frame calibrates, plans memory and writes the artifacts. The model check of the float pass does not mean
  that it finished. Output that is piped or redirected is buffered, so a crash can lose the last lines.
severity: info
severity_if: {error: stop.exited and not lost_end and options.tidl_tensor_bits | string != "32"}
inconclusive: true
tells: symptom
when:
  stop: {kind: step_unfinished, where: {compiles: 1}}
also:
  end: {kind: run_end, cite: false}
  parts: {kind: step_unfinished, where: {step: subgraph}, cite: false}
  frame: {kind: float_frame, cite: false}
  awaited: {kind: calibration_frames_awaited, cite: false}
  ran: {kind: output_shape_differs}  # ONNX Runtime says this only after a frame.
  calibrating: {kind: [fixed_pass_started, calibration_step, reference_flow, memory_planning_started], cite: false}
  shut_down: {kind: [run_finished, vx_stopped, subgraph_deleted, model_completed], cite: false}
  wanted: {kind: option, where: {name: {ends_with: num_frames_calibration}}, cite: false}
  optimizing: {kind: optimization_started, cite: false}
let:
  model: (stop.model or stop.path or "") | replace(", ", "`, `")
  subgraph: (stop.subgraph or "") | replace(", ", "`, `")
  of_subgraph: '(" of `" ~ subgraph ~ "`") if subgraph and (not model or parts.total > 1) else ""'
  of_model: '(" of `" ~ model ~ "`") if model else ""'
  work: '"the compile" ~ of_subgraph ~ of_model'
  lost_end: standalone_import and calibrating
  starved: (frame or awaited or ran) and not calibrating
causes:
  - summary: the script ran fewer frames than `calibration_frames`, so calibration never began
    confidence: possible
    if: >-
      not calibrating and not standalone_import and (starved or shut_down and phase == "import")
      and (not wanted or wanted.value | int > frame.frame | default(1))
    because:
      - TIDL writes the final artifacts only on frame {{ wanted.value or "20, or on the frame that the option sets" }}
      - until then, the files in `tempDir` will not run on the board
    evidence:
      - {if: frame, because: "the last frame in this log is number {{ frame.frame }}"}
      - {if: ran, because: "line {{ ran.line }} shows that the script ran a frame, and is itself only a warning"}
      - {if: shut_down, then: likely, because: the process then shut down normally}
    fixes:
      - action: run the session once for each calibration frame, and set `calibration_frames` to the number of frames
        snippet: options["advanced_options:calibration_frames"] = len(calibration_images)
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the importer is stuck in a loop that never ends
    confidence: possible
    if: awaited and not calibrating and not shut_down and stop.stops
    because: with `add_data_convert_ops` 0, it hangs at this line on a subgraph that ends in a layer such as MaxPool
    fixes:
      - use: add-conversion-layers
  - summary: a name in `outDataNamesList` is not the name of a node of the TensorFlow graph
    confidence: possible
    if: model_format == "TensorFlow" and not optimizing
    because: the importer then never ends, and prints nothing after the names of its files
    fixes:
      - use: name-existing-outputs
  - summary: the importer finished, and the end of its output was lost
    confidence: possible
    if: standalone_import and stop.stops
    because: >-
      the stand-alone importer exits without writing out its buffer, so a file or a pipe lacks its last lines, and with
      them any error of the model check
    evidence:
      - {if: stop.exited and lost_end, then: likely, because: the importer ended by itself}
    fixes:
      - action: run the importer again with its output buffered by lines
        snippet: stdbuf -oL ./tidl_model_import.out your_config.txt 2>&1 | tee import.log
        basis: reproduced
  - summary: the process crashed, or was killed for lack of memory or time, and the log does not show it
    confidence: possible
    if: not (starved and shut_down)
    because: a pipe, a notebook or a worker process hides the shell's `Segmentation fault` or `Killed`
    evidence:
      - if: stop.exited and calibrating and not lost_end
        then: likely
        because: the command ended with status 0, which a script also does when one of its worker processes has died
    fixes:
      - use: check-kernel-log
  - summary: the compile is still running, or only a part of its output was kept
    confidence: possible
    if: not stop.exited and not shut_down and stop.stops
    because: calibration can take hours, and prints little in that time
    fixes:
      - action: wait for the compile to end, and give tidldiag all of its output
        basis: inferred
collect:
  - action: >-
      run the compile again under `tidldiag run` with a time limit, which tells a compile that hangs from one that crashes
      or ends early. Allow more time than the compile should need
    snippet: tidldiag run --timeout 1800 --save tidl.log -- python3 your_script.py
    if: not stop.exited and end.last_kind == "calibration_frames_awaited"
  - {use: run-under-tidldiag, if: not stop.exited and end.last_kind != "calibration_frames_awaited"}
  - action: compile this model alone and in the script's main process, so that the shell shows how it ends
    if: stop.exited
examples:
  fires:
    - log: |
        tidl_tools_path = /opt/tidl_tools
        Expected shape from model of {1,4,9,9} does not match actual shape of {1,1,1,4,9,9} for output heat
      line: 1
      first: false
      says: [the script ran fewer frames, line 2 shows]
    - log: |
        tidl_calibration_options:num_frames_calibration = 12
        ***** Frame index 1 : Running float import *****
        **                ALL MODEL CHECK PASSED          **
        *****  Frame Index 1 : Running float inference *****
        *****  Frame Index 2 : Running float inference *****
      line: 5
      says: [after frame 2, "possible: the script ran fewer frames", only on frame 12, is number 2, tidldiag run]
    - log: |
        ===== [Optimization for subgraph_0 Started] =====
        ===== Subgraph Compiled Successfully =====
        ===== [Optimization for subgraph_1 Started] =====
      line: 3
      says: ["info: the compile of `subgraph_1` stops while importing", still running]
      omits: calibration_frames
    - log: |
        ONNX Model (Proto) File  : lanes.onnx
        ~~~~~Running TIDL in PC emulation mode to collect Activations range for each layer~~~~~
      line: 2
      says: [of `lanes.onnx` stops during calibration, stdbuf -oL]
      omits: calibration_frames
    - log: |
        Preliminary subgraphs created = 2
        Final number of subgraphs created are : 2, - Offloaded Nodes - 80, Total Nodes - 84
        *****  Frame Index 2 : Running fixed point mode for calibration *****
        **                ALL MODEL CHECK PASSED          **
      line: 4
      says: after 1 of 2 subgraphs
    - log: |
        ===== [Quantization & Calibration for subgraph_0 Started] =====
        Completed_Model :     1, Name : lanes
      line: 2
      says: "likely: the script ran fewer frames"
    - log: "===== [Quantization & Calibration for subgraph_0 Started] ====="
      line: 1
      says: add_data_convert_ops
    - log: |
        Running_Model :  lanes
        ----- Fixed-point Calibration Iteration [2 / 50]: -----
        Running_Model :  signs
        ===== [Optimization for subgraph_0 Started] =====
        ----- Fixed-point Calibration Iteration [1 / 1]: -----
        ===== Subgraph Compiled Successfully =====
        Completed_Model :     2, Name : signs
        tidldiag: the command finished with status 0
      line: 2
      says: ["error: the compile of `lanes` stops during calibration", "likely: the process crashed", this model alone]
    - log: |
        INFO:20260203-091200: import  - lanes - this may take some time...
        INFO:20260203-091201: import  - signs - this may take some time...
        INFO:20260203-091240: import completed  - signs - 39 sec
      line: 1
      says: of `lanes` begins on line 1 and never ends
    - log: |
        Processing config file #0 : out/tempDir/7_tidl_io_.qunat_stats_config.txt
        ----- TIDL Process with REF_ONLY FLOW -----
      line: 2
      says: stops during calibration
    - log: |
        TF Model (Proto) File  : net.pb
      line: 1
      says: outDataNamesList
  silent:
    - log: |
        ----- Network Compiler Traces -----
        Successful Memory Allocation
        ===== [Optimization for subgraph_0 Started] =====
        ===== Subgraph Compiled Successfully =====
    - log: |
        ----- Fixed-point Calibration Iteration [2 / 50]: -----
        Segmentation fault (core dumped)
