summary: the real partition differs from the predicted one
title: >-
  tidldiag predicted {{ predicted.offloaded }} of {{ predicted.total }} nodes offloaded, but {{ partition_source }} shows a
  different partition; this report follows {{ partition_source }}
about: |
  The report keeps the partition that the log or the artifacts folder shows, and those predicted reasons that fit it.
severity: info
when:
  predicted: {kind: predicted_offload, where: {contradicted: 1}}
also:
  observed: offload
causes:
  - summary: the compile had options that {{ partition_source }} does not show, such as a deny list or a detector's prototxt
    confidence: possible
    because: >-
      TIDL prints its options only with `debug_level` 1 or higher, and never records the level of graph optimization
    fixes:
      - action: >-
          run tidldiag again with the options of the compile, each with its own `--option`, such as
          `--option graph_optimization_level=ORT_DISABLE_ALL`
        basis: inferred
  - summary: the compile read a changed copy of this model
    confidence: possible
    because: TI's example scripts run shape inference first, and can run TI's optimizer
    fixes:
      - action: give tidldiag exactly the file that was compiled
        basis: inferred
  - summary: this release has other limits than the prediction knows
    confidence: possible
    if: not predicted.checked
    because: the prediction was compared only with tools {{ ref.partitioning.checked.tools }}
examples:
  fires:
    - log: "Final number of subgraphs created are : 1, - Offloaded Nodes - 9, Total Nodes - 10"
      events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 10, total: 10, contradicted: 1}}
      location: graph
      first: false
      says: [10 of 10 nodes, --option]
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 10, total: 10, contradicted: 1,
           observed_in: artifacts}}
      location: graph
      says: the artifacts folder shows a different partition
      omits: the log
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 10, total: 10, confirmed: 1}}
