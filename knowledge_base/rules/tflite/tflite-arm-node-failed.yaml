summary: a node that TFLite runs on Arm fails
title: the `{{ failure.op }}` node number {{ failure.index }}, which TFLite runs on Arm, failed to {{ failure.stage }}
severity: error
tells: symptom
when:
  failure: {kind: tflite_node_failed, where: {op: {lacks: [tidl, delegate]}}}
if: tidl_ran
explains: [{kind: aftermath, origin: other}, tflite_node_failed]
subjects: failure.op
causes:
  - summary: the model or the size of its input is wrong, with or without TIDL
    confidence: possible
    because: the node is run by TFLite itself, and the text just before `Node number` is the check that failed
    fixes:
      - use: run-tflite-without-offload
  - summary: a TIDL subgraph gives this node a tensor with a shape or type that the node does not expect
    confidence: possible
    because: if the model runs without the TIDL delegate, the fault is likely to be here
    fixes:
      - use: recompile-this-model
      - action: also keep the node before the failing one on Arm with the deny list, and compile again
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
