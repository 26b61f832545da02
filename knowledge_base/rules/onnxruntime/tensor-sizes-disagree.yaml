summary: the sizes of a node's tensors do not fit each other
title: a node cannot {{ operation }}
title_if:
  - {if: fault.op, title: "the {{ fault.op }} node `{{ fault.node }}` cannot {{ operation }}"}
severity: error
when:
  fault: [broadcast_mismatch, concat_size_mismatch, split_size_mismatch]
let:
  operation: ref.onnx.size_checks[fault.kind]
explains: [{kind: aftermath, origin: other}]
subjects: fault.op
causes:
  - summary: the input size is not one that the model was exported for
    confidence: possible
    because:
      - an export fixes the sizes of grids, anchors and splits for one input size
      - branches with different strides fit together only if the input size is a multiple of the largest stride
    evidence:
      - if: fault.expected
        because: the two tensors have sizes {{ fault.got }} and {{ fault.expected }} on the same axis
    fixes:
      - use: feed-exported-size
  - summary: a 6-D tensor from TIDL made this node, or an earlier node on Arm, work on the wrong axis
    confidence: possible
    because: TIDL adds axes in front of a tensor, which shifts every axis number that a Slice, Split or Concat uses
    applies: {sdk: ">=9.1"}
    fixes:
      - use: keep-tensor-rank
collect:
  - use: run-on-cpu
examples:
  fires:
    - log: "Non-zero status code returned while running Mul node. Name:'scale_xy' Status Message: Attempting to broadcast an axis by a dimension other than 1. 13 by 19"
      line: 1
      says: ["Mul node `scale_xy` cannot broadcast", sizes 13 and 19]
    - log: "Non concat axis dimensions must match: Axis 2 has mismatched dimensions of 23 and 24"
      line: 1
      says: cannot join
  silent:
    - log: "Input cannot be split evenly on selected axis. Input shape={1,1,1,24,10,10} Axis=1 NumOutputs=2"
