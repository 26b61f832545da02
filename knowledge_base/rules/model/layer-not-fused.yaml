summary: a layer that TIDL can only merge into another is left alone
title: TIDL cannot run a {{ ops | listing(4, "or") }} layer alone, and could not merge it into another layer
title_if:
  - if: names | length > 1
    title: >-
      TIDL cannot run the {{ ops | listing(4) }} layers {{ names | listing(2) }} alone, and could not merge them into
      other layers
  - if: names
    title: >-
      TIDL cannot run the {{ ops | listing(4) }} layer {{ names | first }} alone, and could not merge it into another
      layer
severity: error
severity_if:
  info: split_later
when:
  nodes: {kind: layer_unfused, origin: tidl, all: true}
also:
  split_later: {kind: offload, after: nodes, cite: false}
  activation: {kind: layer_unfused, where: {reason: {contains: activation type}}}
  wide: {kind: layer_unfused, where: {reason: {contains: 8bit}}}
  ssd: {kind: layer_unfused, where: {op: [PriorBox, Permute]}}
let:
  ops: nodes | map(attribute="op") | distinct
  names: nodes | map(attribute="node") | code
explains: [aftermath]
subjects: ops
causes:
  - summary: this activation is not available above 8 bits
    confidence: certain
    if: activation and wide
    because: the model check gives this as its reason
    fixes:
      - action: set `tensor_bits` to 8, and take the activation and its input off the lists of 16-bit layers
        basis: inferred
      - use: deny-refused-nodes
      - action: replace the activation with ReLU, and retrain the model
        basis: inferred
  - summary: this activation is not available on this SoC
    confidence: certain
    if: activation and not wide
    because: the model check gives this as its reason
    fixes:
      - use: deny-refused-nodes
      - action: replace the activation with ReLU, and retrain the model
        basis: inferred
  - summary: an SSD head has PriorBox and Permute layers, but no DetectionOutput layer
    confidence: likely
    if: ssd
    because: TIDL takes PriorBox and Permute only as part of a DetectionOutput layer
    fixes:
      - action: import the deploy network, which ends in DetectionOutput, or end the network at the heads' Conv layers
        basis: inferred
  - summary: >-
      TIDL takes this operator only as part of a pattern of nodes, and the nodes around it do not form that pattern
    confidence: likely
    if: not activation and not ssd
    because: >-
      the importer should have merged the layer into a neighbour or dropped it, but the final check still found it
    fixes:
      - use: deny-refused-nodes
      - use: simplify-model
        action: export the model in evaluation mode, then install and run onnxsim, which removes Dropout, Identity and Shape
examples:
  fires:
    - log: "[TIDL Import]  UNSUPPORTED: Layer gate_pow, type 61 not supported as individual node -- [tidl_import_common_model_check.cpp, 210]"
      line: 1
      says: ["error:", "= 'gate_pow'"]
    - log: "TIDL ALLOWLISTING LAYER CHECK: [TIDL_TanhLayer] squash should be removed in import process. This activation type is not supported for >8bit input/output data type !!"
      line: 1
      says: [Tanh layer `squash`, above 8 bits]
    - log: "TIDL ALLOWLISTING LAYER CHECK: [TIDL_PriorBoxLayer] priors should be removed in import process. Please make sure you have detection out layer in the model."
      line: 1
      says: DetectionOutput
      omits: deny_list
    - log: "[TIDL Import]  UNSUPPORTED: Unknown layer type: 70 -- [tidl_import_common_model_check.cpp, 330]"
      line: 1
    - log: |
        TIDL ALLOWLISTING LAYER CHECK: [TIDL_TanhLayer] squash should be removed in import process. This activation type is not supported for this device
        TIDL ALLOWLISTING LAYER CHECK: [TIDL_TanhLayer] gate should be removed in import process. This activation type is not supported for this device
      line: 1
      says: ["layers `squash` and `gate`", "on this SoC"]
  silent:
    - log: "Unknown layer type: 7"
    - log: "TIDL ALLOWLISTING LAYER CHECK -- [TIDL_ClipLayer] clamp should be removed in import process."
