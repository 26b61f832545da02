summary: TIDL's delegate fails inside TFLite
title: TFLite's delegate node {{ failure.index }} failed to {{ failure.stage }}, and TFLite does not say why
about: |
  TFLite replaces each offloaded subgraph with one node, numbered after the model's own, and reports only that this node
  failed. The delegate's `Init` reports success even when the subgraph could not be created, so a failed creation can
  first show as a failure to invoke.
severity: error
tells: symptom
when:
  failure: {kind: tflite_node_failed, where: {op: {contains: [tidl, delegate]}}}
if: '"TIDL" in failure.op | upper or (tidl_ran and failure.op == "DELEGATE")'
explains: [aftermath, tflite_node_failed]
causes:
  - summary: the artifacts are incomplete, or are for another model, SDK or SoC
    if: mode != "compile"
    confidence: possible
    because: the delegate loads whatever `artifacts_folder` holds
    fixes:
      - {action: "compile this very `.tflite` file into an empty folder, and deploy the whole folder", basis: inferred}
      - use: recompile-with-matching-tools
  - summary: TIDL could not create or run a layer of the subgraph
    confidence: possible
    because: TFLite passes on only the status; TIDL's own lines name the layer
    fixes:
      - use: debug-level-2
collect:
  - use: c7x-log
  - {use: run-without-offload, snippet: python3 tflrt_delegate.py -d, basis: inferred}
examples:
  fires:
    - log: |
        Number of subgraphs:1 , 57 nodes delegated out of 57 nodes
        RuntimeError: Node number 57 (tidlDelegate) failed to invoke.
      line: 2
  silent:
    - log: "ERROR: Node number 57 (DELEGATE) failed to invoke."
    - log: |
        Number of subgraphs:1 , 50 nodes delegated out of 57 nodes
        ERROR: Node number 58 (TfLiteXNNPackDelegate) failed to prepare.
