summary: a layer fails while a frame runs, and TIDL calls it unsupported
title: a layer failed while TIDL ran a frame, so the outputs are not valid
title_if:
  - {if: layer, title: "layer {{ layer.layer }} failed while TIDL ran a frame, so the outputs are not valid"}
about: TIDL checks the type of every layer when it creates the network. In a frame, the same error stands for other failures.
severity: error
if: not compiling and not refused and (frame or step.kind in ("subgraph_invoke", "layer_started"))
when:
  failure: {kind: tidl_error_type, where: {symbol: {ends_with: UNSUPPORTED_LAYER}}}
also:
  step: {kind: [subgraph_create, layer_sized, layer_initialised, subgraph_invoke, layer_started], before: failure, cite: false}
  frame: {kind: [rt_invoke_failed, tidl_run_failed, subgraph_compute_failed], after: failure, cite: false}
  refused: {kind: [alg_alloc_failed, alg_init_failed, node_create_failed], cite: false}
  layer: {kind: layer_started, before: failure, near: 5}
supersedes: [runtime-lacks-layer]
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the runtime cannot run this layer with its parameters or data types
    confidence: possible
    because: the network was created, so the runtime knows the layer's type, whatever the name of the error says
    fixes:
      - use: find-the-layer
      - use: look-up-layer
      - use: keep-that-node-on-arm
  - summary: the network file is damaged, or is from another release of the tools than the runtime
    confidence: possible
    because: the runtime does not check a layer's parameters until it runs the layer
    fixes:
      - use: copy-final-artifacts
      - use: recompile-with-matching-tools
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: |
        *******   In TIDL_subgraphRtInvoke  ********
        Error type TIDL_ERROR_COMMON_UNSUPPORTED_LAYER in group TIDL_ERROR_GROUP_COMMON occured. File: a.c Line: 30
      line: 2
      says: [a layer failed, debug_level]
    - log: |
        Core 0 Alg Process for Layer # -    6, layer type 1
        Error type TIDL_ERROR_COMMON_UNSUPPORTED_LAYER in group TIDL_ERROR_GROUP_COMMON occured. File: a.c Line: 30
      line: 2
      says: [layer 6 failed, n=6]
  silent:
    - log: |
        ************ in TIDL_subgraphRtCreate ************
        Error type TIDL_ERROR_COMMON_UNSUPPORTED_LAYER in group TIDL_ERROR_GROUP_COMMON occured. File: a.c Line: 30
