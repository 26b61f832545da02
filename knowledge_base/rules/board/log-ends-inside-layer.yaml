summary: the log ends inside a layer
title: TIDL's log ends with no error {{ ref.runtime_words.layer_stages[layer.kind] }} layer {{ layer.layer }}
title_if:
  - if: layer.layer_type in ref.layer_types
    title: TIDL's log ends with no error in layer {{ layer.layer }} ({{ ref.layer_types[layer.layer_type] }})
severity: info
inconclusive: true
when:
  layer: {kind: [layer_started, layer_initialised, layer_sized], where: {layer_type: {not: 0}}}
unless:
  - kind: [layer_started, layer_finished, layer_initialised, layer_sized, subgraph_invoked, subgraph_created,
           subgraph_deleted, network_initialised, memory_table, cycle_table, vx_stopped, model_completed, run_finished]
    after: layer
  - {level: error, after: layer}
causes:
  - summary: the run hung in layer {{ layer.layer }}
    confidence: possible
    because: the log shows the start of the layer but not its end. If every run stops at this layer, the layer hangs
    fixes:
      - use: look-up-layer
      - use: keep-that-node-on-arm
      - use: reboot-after-hang
  - summary: the log was cut short
    confidence: possible
    because: output that is still in a buffer is lost when a process is killed
    fixes:
      - use: run-under-tidldiag
examples:
  fires:
    - log: "[C7x_1 ]   140.220010 s: Core 0 Alg Process for Layer # -   12, layer type 5"
      line: 1
      says: layer 12 (EltWise)
  silent:
    - log: |
        [C7x_1 ]   140.220010 s: Core 0 Alg Process for Layer # -   12, layer type 5
        [C7x_1 ]   140.220410 s: End of Layer # -   12 with outPtrs[0] = 0x108000000
