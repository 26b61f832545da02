summary: a node's tensors do not fit each other
title: >-
  {% if fault.op %}{{ fault.op }} `{{ fault.node }}`{% else %}a node{% endif %}
  {% if fault.kind == "split_size_mismatch" %} got an axis that it cannot split as the model says{% else %} cannot
  {{ "broadcast" if fault.kind == "broadcast_mismatch" else "join" }} its inputs{% if fault.expected %}, which have
  sizes {{ fault.got }} and {{ fault.expected }} on one axis{% endif %}{% endif %}
severity: error
when:
  fault: [broadcast_mismatch, concat_size_mismatch, split_size_mismatch]
if: not (fault.shape and fault.shape.split(",") | length == 6)
explains: [aftermath]
subjects: fault.op
causes:
  - summary: the input's size is not one that the model was exported for
    confidence: possible
    because: >-
      an export fixes grids, anchors and split sizes, and branches of different strides meet only when the input is a
      multiple of the largest
    fixes:
      - action: feed the size that the model was exported with, or export it again at the size you need and recompile
        basis: inferred
  - summary: a 6-D tensor from TIDL made this node, or an earlier one on Arm, work on the wrong axis
    confidence: possible
    because: TIDL pads tensors to six axes, which shifts every axis that a Slice, Split or Concat counts from the front
    applies: {sdk: ">=9.1"}
    fixes:
      - use: keep-tensor-rank
collect:
  - use: run-without-offload
    action: run the model without TIDL (`-d` in TI's example script); if it still fails, TIDL plays no part
examples:
  fires:
    - log: "Non-zero status code returned while running Mul node. Name:'scale_xy' Status Message: Attempting to broadcast an axis by a dimension other than 1. 13 by 19"
      line: 1
      says: "Mul `scale_xy` cannot broadcast its inputs, which have sizes 13 and 19"
    - log: "Non concat axis dimensions must match: Axis 2 has mismatched dimensions of 23 and 24"
      line: 1
      says: cannot join
  silent:
    - log: "Input cannot be split evenly on selected axis. Input shape={1,1,1,24,10,10} Axis=1 NumOutputs=2"
