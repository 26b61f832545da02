summary: the runtime cannot run a layer that the compile accepted
title: "{{ fault.speaker }} cannot run one of the network's layers"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: layer-refused-at-run-time}}
also:
  layer: {kind: [layer_initialised, layer_sized, layer_started], before: fault, near: 5}
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the runtime has no code for this layer with its parameters or its data type
    confidence: possible
    because: "the compile accepted the layer, but the runtime says: `{{ fault.statement }}`"
    fixes:
      - use: look-up-layer
      - use: keep-that-node-on-arm
  - summary: the artifacts were compiled with newer tools than the board's firmware
    confidence: possible
    because: each release adds layers that older firmware cannot run
    fixes:
      - use: recompile-with-matching-tools
collect:
  - use: find-the-layer
  - use: c7x-log
examples:
  fires:
    - log: |
        [C7x_1 ]    55.100100 s: ERROR: this layer's stride is not supported
      line: 1
      says: "on Arm"
    - log: |
        [C7x_1 ]    55.100000 s: Alg Init for Layer # -    9
        [C7x_1 ]    55.100100 s: ERROR: this layer's stride is not supported
      line: 2
      says: layer 9 writes
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]
