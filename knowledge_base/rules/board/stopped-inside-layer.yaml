summary: the run hangs or crashes inside one layer
title: >-
  the run {{ "crashed" if end.kind == "crash" else "hung" }}
  {{ "in" if layer.kind == "layer_started" else "while setting up" }} layer {{ layer.layer }}
  {%- if layer.layer_type in ref.layer_types %} ({{ ref.layer_types[layer.layer_type] }}){% endif %}
severity: error
tells: symptom
when:
  layer: {kind: [layer_started, layer_initialised, layer_sized], where: {layer_type: {not: 0}}}
  end:
    - {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}, after: layer}
    - {kind: [run_timed_out, command_timed_out], after: layer}
    - {kind: vx_error, where: {message: {starts_with: Event timed-out}}, after: layer}
unless:
  - kind: [layer_started, layer_finished, layer_initialised, layer_sized, subgraph_invoked, subgraph_created,
           network_initialised, memory_table, cycle_table, python_exception, cpp_exception]
    after: layer
  - {level: error, origin: [tidl, openvx, runtime], after: layer, before: end}
subjects: ref.layer_types[layer.layer_type]
explains: [aftermath, runtime_fallout, gst_fallout, run_timed_out]
causes:
  - summary: TIDL's code for that layer fails with this shape or these parameters
    confidence: likely
    because: the layer starts and never ends
    evidence:
      - if: end.kind == "crash" and layer.core
        then: possible
        because: but it is the Arm process that crashed, which a layer on the C7x does not do directly
      - if: not layer.core and end.kind == "crash" and not end.observed
        then: possible
        because: but output that goes to a file or pipe is buffered, so the true last layer may be a later one
      - if: end.kind == "run_timed_out" and host != "board"
        then: possible
        because: but host emulation is slow, so the time limit may simply be too short
    fixes:
      - use: look-up-layer
      - use: keep-that-node-on-arm
      - action: reboot before the next try, because a C7x that has hung stays so
        if: end.kind != "crash"
        applies: {host: board}
        basis: inferred
collect:
  - {use: run-under-tidldiag, if: end.kind == "crash" and not end.observed}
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
      says: crashed while setting up layer 9
  silent:
    - log: |
        Core 0 Alg Process for Layer # -   12, layer type 7
        End of Layer # -   12 with outPtrs[0] = 0x7f10c2000000
        Segmentation fault (core dumped)
