summary: a node that TFLite runs on Arm fails
title: "`{{ failure.op }}` node {{ failure.index }}, which TFLite runs on Arm, failed to {{ failure.stage }}"
severity: error
tells: symptom
when:
  failure: {kind: tflite_node_failed, where: {op: {lacks: [tidl, delegate]}}}
if: tidl_ran
explains: [aftermath, tflite_node_failed]
subjects: "[failure.op]"
causes:
  - summary: the model or its input size is wrong, with or without TIDL
    confidence: possible
    because: this is one of TFLite's own kernels; the text just before `Node number` is the check that failed
    fixes:
      - action: run it without TIDL (`-d` in TI's example script); if it still fails, fix the conversion or the input
        snippet: python3 tflrt_delegate.py -d
        basis: inferred
  - summary: an offloaded subgraph hands this node a tensor that it does not expect
    confidence: possible
    because: that would explain a model that runs without the delegate
    fixes:
      - action: recompile into an empty folder; if it persists, deny the node's producer too, to move the boundary
        basis: inferred
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        Number of subgraphs:2 , 50 nodes delegated out of 57 nodes
        ERROR: Node number 41 (RESHAPE) failed to prepare.
      line: 2
  silent:
    - log: "ERROR: Node number 41 (RESHAPE) failed to prepare."
