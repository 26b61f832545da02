summary: a subgraph has more layers than TIDL can import
title: a subgraph has more than the {{ fault.limit }} layers that TIDL can import
severity: error
when:
  fault: layer_limit_exceeded
explains: [aftermath]
causes:
  - summary: one subgraph is too long for TIDL's table of layers
    confidence: certain
    because: the limit is for each subgraph, and includes the layers that the importer adds
    fixes:
      - action: set `max_num_subgraph_nodes`, so that TIDL divides long subgraphs, and compile again
        snippet: options["advanced_options:max_num_subgraph_nodes"] = 500
        language: python
        applies: {sdk: ">=11.0", runtime: onnxrt}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: >-
          divide the model in two, by putting a cheap node in its middle on the deny list or by exporting two models
        basis: inferred
      - use: simplify-model
examples:
  fires:
    - log: "[TIDL Import]  ERROR: TIDL cannot import more than 1536 layers -- [tidl_relayImport.cpp, 310]"
      line: 1
      says: 1536 layers
  silent:
    - log: "In TIDL_runtimesOptimizeNet: LayerIndex = 1200, dataIndex = 1199"
