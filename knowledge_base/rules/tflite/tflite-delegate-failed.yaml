summary: a TIDL subgraph fails inside TFLite, and the log has no reason
title: the TIDL subgraph that TFLite calls node {{ failure.index }} failed to {{ failure.stage }}
title_if:
  - if: compiling
    title: >-
      during the compile, the TIDL subgraph that TFLite calls node {{ failure.index }} failed to {{ failure.stage }}
about: |
  TFLite replaces each offloaded subgraph with one node, which it numbers after the model's own nodes. It reports only
  that this node failed. The delegate's `Init` reports success even when it could not create the subgraph, so that
  failure can first appear as "failed to invoke". A compile imports and calibrates each subgraph inside `invoke` too.
severity: error
tells: symptom
when:
  failure: {kind: tflite_node_failed, where: {op: {contains: [tidl, delegate]}}}
if: '"TIDL" in failure.op | upper or (tidl_involved and failure.op == "DELEGATE")'
explains: [aftermath, tflite_node_failed]
causes:
  - summary: the artifacts are incomplete, or were compiled for another model, SDK or SoC
    if: not compiling
    applies: {mode: inference}
    confidence: possible
    because: the delegate loads whatever is in `artifacts_folder`, and does not check that it belongs to this model
    fixes:
      - use: recompile-this-model
      - use: recompile-with-matching-tools
  - summary: TIDL could not import or calibrate a layer of the subgraph
    if: compiling or not mode
    confidence: possible
    because: a compile imports, runs and calibrates each subgraph inside `interpreter.invoke`, on the PC
    fixes:
      - use: compile-with-example-options
  - summary: TIDL could not create or run a layer of the subgraph
    if: not compiling
    confidence: possible
    because: TFLite passes on only the status, and only TIDL's own messages name the layer
collect:
  - use: show-hidden-errors
  - {use: debug-level-2, if: compiling}
  - {use: keep-native-output, if: compiling}
  - use: c7x-log
  - use: run-tflite-without-offload
examples:
  fires:
    - log: |
        Number of subgraphs:1 , 57 nodes delegated out of 57 nodes
        RuntimeError: Node number 57 (tidlDelegate) failed to invoke.
      line: 2
      says: artifacts are incomplete
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/sessions/tflitert_session.py", line 61, in import_model
        RuntimeError: Node number 57 (tidlDelegate) failed to invoke.
      line: 2
      says: [during the compile, calibrate]
      omits: [artifacts are incomplete, vx_app_arm_remote_log]
  silent:
    - log: "ERROR: Node number 57 (DELEGATE) failed to invoke."
    - log: |
        Number of subgraphs:1 , 50 nodes delegated out of 57 nodes
        ERROR: Node number 58 (TfLiteXNNPackDelegate) failed to prepare.
