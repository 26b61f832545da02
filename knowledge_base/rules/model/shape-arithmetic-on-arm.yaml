summary: the model computes a shape while it runs, so those nodes stay on Arm
title: the model computes a shape with Shape nodes, which TIDL leaves on Arm together with the nodes that use it
severity: info
severity_if:
  warning: split and (split.percent < 25 or split.subgraphs > 1)
if: not standalone_import and "Conv" not in others | map(attribute="op") | list and not (split and split.offloaded == 0)
when:
  nodes: {kind: node_on_arm, where: {op: Shape}, all: true}
  user: {kind: node_on_arm, where: {op: [Reshape, Resize, Slice, Expand], reason: {contains: initializer}}}
also:
  split: {kind: offload, cite: false}
  missing: {kind: initializer_missing, all: true}
  others: {kind: node_on_arm, all: true, cite: false}
supersedes: [initializer-missing]
causes:
  - summary: the exporter kept the arithmetic of a call such as `x.view(x.size(0), -1)`
    confidence: likely
    because: TIDL needs the target shape of `{{ user.node }}` as a constant, which it is when the input size is fixed
    fixes:
      - use: simplify-model
examples:
  fires:
    - log: |
        | C7x | 30 | 2 |
        | CPU | 4 | x |
        |  Node   | Node Name |                       Reason                        |
        | Shape   | head/size | Layer type not supported by TIDL                    |
        | Reshape | head/flat | Unable to find initializer at index 1 for node flat |
      line: 4
      says: ["warning:", onnxsim]
  silent:
    - log: "[TIDL Import] [PARSER] UNSUPPORTED: Layer type not supported by TIDL --- layer type - Shape,  Node name - size"
