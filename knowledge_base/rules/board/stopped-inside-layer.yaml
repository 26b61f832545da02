summary: the run hangs or crashes inside one layer
title: the run hung {{ stage }} layer {{ layer.layer }}
title_if:
  - if: has_crashed and layer_type
    title: the run crashed in layer {{ layer.layer }} ({{ layer_type }})
  - if: has_crashed
    title: the run crashed {{ stage }} layer {{ layer.layer }}
  - if: layer_type
    title: the run hung in layer {{ layer.layer }} ({{ layer_type }})
severity: error
tells: symptom
when:
  layer: {kind: [layer_started, layer_initialised, layer_sized], where: {layer_type: {not: 0}}}
  end:
    - {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}, after: layer}
    - {kind: [run_timed_out, command_timed_out], after: layer}
unless:
  - kind: [layer_started, layer_finished, layer_initialised, layer_sized, subgraph_invoked, subgraph_created,
           network_initialised, memory_table, cycle_table, python_exception, cpp_exception]
    after: layer
  - {level: error, origin: [tidl, openvx, runtime], after: layer, before: end}
let:
  has_crashed: end.kind == "crash"
  stage: ref.runtime_words.layer_stages[layer.kind]
  layer_type: ref.layer_types[layer.layer_type]
subjects: layer_type
explains: [aftermath, network_fallout, gst_fallout, command_timed_out, command_not_sent, run_timed_out]
causes:
  - summary: the network file is cut short or damaged, or the io file is from another compile
    confidence: possible
    if: has_crashed and not compiling
    because: TIDL does not check these files, so it crashes at the first layer whose data is missing or does not fit
    evidence:
      - {if: layer.kind != "layer_started", then: likely, because: the compile has already set this layer up once}
      - {if: artifacts_are_whole, then: excluded}
    fixes:
      - use: copy-final-artifacts
  - summary: TIDL's code for layer {{ layer.layer }} fails with that layer's shape or parameters
    confidence: likely
    because: the layer starts and never ends
    evidence:
      - {if: has_crashed and not compiling and not artifacts_are_whole, then: possible}
      - if: has_crashed and layer.core
        then: possible
        because: the process on Arm crashed, which a layer on the C7x cannot cause directly
      - if: has_crashed and not layer.core and not end.observed
        then: possible
        because: output to a file or a pipe is buffered, so the layer that failed may be a later one
      - if: end.kind == "run_timed_out" and host != "board"
        then: possible
        because: host emulation is slow, so the time limit may simply be too short
    fixes:
      - use: look-up-layer
      - use: keep-that-node-on-arm
      - {use: reboot-after-hang, if: not has_crashed}
collect:
  - {use: give-the-artifacts, if: has_crashed}
  - {use: run-under-tidldiag, if: has_crashed and not end.observed}
examples:
  fires:
    - log: |
        [C7x_1 ]   140.219010 s: End of Layer # -   11 with outPtrs[0] = 0x108000000
        [C7x_1 ]   140.220010 s: Core 0 Alg Process for Layer # -   12, layer type 7
        tidldiag: the command was stopped after 60 s without finishing
      line: 2
      says: [hung in layer 12 (SoftMax), "likely: TIDL's code"]
    - log: |
        Alg Init for Layer # -    9
        Segmentation fault (core dumped)
      line: 1
      says: [crashed while setting up layer 9, "likely: the network file is cut short", "possible: TIDL's code"]
    - log: |
        Core 0 Alg Process for Layer # -   12, layer type 7
        Segmentation fault (core dumped)
      line: 1
      says: "crashed in layer 12 (SoftMax)"
  silent:
    - log: |
        Core 0 Alg Process for Layer # -   12, layer type 7
        End of Layer # -   12 with outPtrs[0] = 0x7f10c2000000
        Segmentation fault (core dumped)
