summary: convolutions stay on Arm because the model does not store their weights
title: TIDL leaves {{ names | length }} Conv nodes on Arm, because their weights are not stored in the model
severity: warning
when:
  nodes: {kind: node_on_arm, where: {op: Conv, reason: {contains: Unable to find initializer at index 1}}, all: true}
let:
  names: nodes | map(attribute="node") | distinct
if: names | length > 1  # A model may have one Conv whose weights really are computed for each frame.
supersedes: [unsupported-operators]
causes:
  - summary: the model was exported without its weights, so they are inputs of the graph
    confidence: likely
    because: TIDL takes the weights of a Conv only from the model's initializers, which are its stored constants
    fixes:
      - action: export the model again with its weights stored in it (in PyTorch, with `export_params=True`)
        basis: reproduced
  - summary: other nodes compute the weights, as with weight normalization or a Cast from float16
    confidence: possible
    because: TIDL does not fold such nodes into a constant
    fixes:
      - use: simplify-model
collect:
  - use: give-the-model
examples:
  fires:
    - log: |
        | Node | Node Name | Reason |
        | Conv | stem | Unable to find initializer at index 1 for node stem |
        | Conv | head | Unable to find initializer at index 1 for node head |
      line: 2
      says: ["warning: TIDL leaves 2 Conv nodes", export_params, onnxsim]
  silent:
    - log: |
        | Node | Node Name | Reason |
        | Conv | match | Unable to find initializer at index 1 for node match |
