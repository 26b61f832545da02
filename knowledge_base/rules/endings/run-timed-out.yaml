summary: the command does not finish in the time allowed
title: the command was still running after {{ seconds }} s
title_if:
  - {if: worker, title: "the command hung until it was stopped, because a worker process had died"}
  - {if: not last, title: "the command was still running after {{ seconds }} s, and the log has no output of TIDL"}
  - {if: stage, title: "the command was still running after {{ seconds }} s, {{ stage }}"}
severity: error
tells: symptom
general: true
when:
  timeout: run_timed_out
also:
  last: {kind: run_end, origin: [tidl, openvx]}
  worker: {kind: worker_failed, before: timeout}
  optimizing: {kind: optimization_started, cite: false}
let:
  seconds: (timeout.seconds >= 10 and timeout.seconds | int) or timeout.seconds
  on_c7x: not worker and not sdk_is("legacy")
explains: [aftermath]
causes:
  - summary: the hang follows from the death of a worker process, for which the script waits for ever
    confidence: likely
    if: worker
    because: >-
      line {{ worker.line }} starts the traceback of a worker process, and TI's scripts wait for a signal that a dead
      worker never sends
    fixes:
      - action: correct the error in the worker's traceback; the hang then goes away too
        basis: inferred
  - summary: the importer is stuck in a loop that never ends
    confidence: likely
    if: not worker and last.last_kind == "calibration_frames_awaited"
    because: with `add_data_convert_ops` 0, it hangs after this line on a subgraph that ends in a layer such as MaxPool
    fixes:
      - use: add-conversion-layers
  - summary: a name in `outDataNamesList` is not the name of a node of the TensorFlow graph
    confidence: possible
    if: model_format == "TensorFlow" and not optimizing
    because: the importer then never ends, and prints nothing after the names of its files
    fixes:
      - use: name-existing-outputs
  - summary: calibration is slow, and is not stuck
    confidence: possible
    if: on_c7x and mode == "compile" and phase == "calibration"
    because: calibration emulates the network once for each frame in each iteration, 20 by 50 by default, which can take hours
    fixes:
      - action: try a short calibration. If that finishes, allow more time for the full one, which accuracy needs
        snippet: |
          options["advanced_options:calibration_frames"] = 2
          options["advanced_options:calibration_iterations"] = 1
        language: python
        if: takes_options
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the compiler is stuck on a part of the model, or a worker process died and its parent waits for it
    confidence: possible
    if: on_c7x and mode == "compile"
    evidence:
      - {if: last, because: "the last line that TIDL reached is `{{ last.text | trim('*=-~ ') }}`"}
    fixes:
      - action: compile this model alone, and see in `top` whether any of its processes still uses the CPU
        basis: inferred
      - use: deny-suspect-operators
  - summary: the C7x does not answer
    confidence: possible
    applies: {host: board}
    if: on_c7x and last and mode != "compile"
    because:
      - the last line that TIDL reached is `{{ last.text | trim("*=-~ ") }}`
      - an earlier hang, or an application that was killed, leaves the C7x stuck
    fixes:
      - action: >-
          reboot the board and run a model from TI's model zoo. If that works, run your model with `debug_level` 2
        basis: inferred
  - summary: the command needs more time, or never ends by itself
    confidence: possible
    if: not worker
    because: host emulation takes seconds for each frame, and a camera demo runs until it is stopped
    fixes:
      - action: allow the command more time, or give it fewer frames
        basis: inferred
collect:
  - {use: pytest-without-capture, if: under_pytest and not last}
  - {use: debug-level-2, if: on_c7x and last}
  - {use: c7x-log, if: on_c7x and last}
  - action: while the command hangs, see where each of its threads waits
    snippet: gdb -batch -ex 'thread apply all bt' -p "$(pgrep -n python3)"
    if: not worker
examples:
  fires:
    - log: |
        ----- Fixed-point Calibration Iteration [4 / 50]: -----
        tidldiag: the command was stopped after 600 s without finishing
      line: 2
      says: ["after 600 s, during calibration", calibration_iterations, "Fixed-point Calibration Iteration [4 / 50]"]
      omits: reboot
    - log: "tidldiag: the command was stopped after 2.5 s without finishing"
      line: 1
      says: "2.5 s, and the log has no output of TIDL"
      omits: C7x
    - log: |
        Running_Model :  lanes
        Process Process-1:
        Traceback (most recent call last):
          File "onnxrt_ep.py", line 228, in run_model
        KeyError: 'lanes'
        tidldiag: the command was stopped after 15 s without finishing
      line: 6
      first: false
      says: "likely: the hang follows from the death of a worker"
      omits: more time
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        APP: Init ... !!!
        tidldiag: the command was stopped after 60 s without finishing
      line: 3
      says: the C7x does not answer
    - log: |
        ===== [Quantization & Calibration for subgraph_0 Started] =====
        tidldiag: the command was stopped after 600 s without finishing
      line: 2
      says: ["likely: the importer is stuck", add_data_convert_ops]
    - log: |
        TF Model (Proto) File  : net.pb
        tidldiag: the command was stopped after 600 s without finishing
      line: 2
      says: outDataNamesList
  silent:
    - log: "tidldiag: the command finished with status 0"
