summary: a layer that TIDL can only merge is left standing alone
title: >-
  {% set names = nodes | map(attribute="node") | code %}
  TIDL cannot run {{ "the" if names else "a" }} {{ nodes | map(attribute="op") | listing(4) }}
  layer{{ "s" if names | length > 1 else "" }} {{ names | listing(2) }} alone, and did not merge it away
severity: error
severity_if:
  info: split_later
when:
  nodes: {kind: layer_unfused, origin: tidl, all: true}
also:
  split_later: {kind: offload, after: nodes, cite: false}
  activation: {kind: layer_unfused, where: {reason: {contains: activation type}}}
  ssd: {kind: layer_unfused, where: {op: [PriorBox, Permute]}}
explains: [aftermath]
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: >-
      this activation is not available {{ "above 8 bits" if "8bit" in activation.reason else "on this device" }}
    confidence: certain
    if: activation
    because: the model check says so
    fixes:
      - action: keep the layer at 8 bits; set `tensor_bits` to 8, and take it and its input off the 16-bit lists
        if: '"8bit" in activation.reason'
        basis: inferred
      - use: deny-refused-nodes
      - action: or retrain with ReLU in its place
        basis: inferred
  - summary: an SSD head has no DetectionOutput layer to absorb its PriorBox and Permute layers
    confidence: likely
    if: ssd
    because: TIDL takes these two only as part of that layer
    fixes:
      - action: import the deploy network, which ends in DetectionOutput, or end the network at the heads' Conv layers
        basis: inferred
  - summary: TIDL takes this operator only as part of a pattern, and the nodes round it do not form one
    confidence: likely
    if: not activation and not ssd
    because: the importer should have merged it into a neighbour or dropped it, but the final check still found it
    fixes:
      - use: deny-refused-nodes
      - use: simplify-model
        action: or export in evaluation mode and simplify the model, which removes Dropout, Identity and Shape nodes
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
  silent:
    - log: "Unknown layer type: 7"
    - log: "TIDL ALLOWLISTING LAYER CHECK -- [TIDL_ClipLayer] clamp should be removed in import process."
