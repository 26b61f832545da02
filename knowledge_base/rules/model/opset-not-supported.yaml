summary: nodes stay on Arm because of the model's opset
title: TIDL does not support {{ ops | listing(5) or "some nodes" }} at this model's opset, so those nodes stay on Arm
title_if:
  - if: opset
    title: TIDL does not support {{ ops | listing(5) or "some nodes" }} at opset {{ opset }}, so those nodes stay on Arm
about: |
  `Error : Unsupported Opset` does not stop the compile. But Slice and Resize occur all through a detector, so the model
  is divided into many subgraphs. TI validates opsets 9 and 11 up to SDK 9.0, and opset 18 from SDK 9.1.
severity: warning
when:
  nodes:
    - {kind: node_on_arm, where: {reason: {contains: opset}}, all: true}
    - {kind: node_on_arm, where: {op: Resize, reason: {present: false}}}
  refused: {kind: node_on_arm, where: {reason: {contains: opset}}}
also:
  stated: model_opset
  split: {kind: offload, cite: false}
let:
  ops: nodes | map(attribute="op") | distinct
  opset: nodes | map(attribute="opset") | distinct | first or (stated and stated.opset)
subjects: ops
causes:
  - summary: the model was exported with an opset at which these tools cannot read the operator
    confidence: certain
    because: the importer names the opset as its reason
    evidence:
      - if: split and split.subgraphs > 1
        because: the nodes on Arm divide the model into {{ split.subgraphs }} subgraphs
    fixes:
      - action: export the model again with opset 11, and compile the new file
        snippet: |
          # Overwrites any model_opset11.onnx. With PyTorch 2.9 or later, also pass dynamo=False.
          torch.onnx.export(model, sample, "model_opset11.onnx", opset_version=11)
        language: python
        if: may_be_onnx
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_00_00_06/docs/supported_ops_rts_versions.md
      - action: if the model needs a later opset, move the tools and the board to SDK 9.1 or later, which takes opset 18
        if: sdk_may_be("<=9.0")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_01_00_02/docs/supported_ops_rts_versions.md
examples:
  fires:
    - log: " Slice layer : Unsupported onnxOpSetVersion 13 -- crop_left"
      line: 1
      says: ["warning: TIDL does not support Slice at opset 13", opset_version=11]
    - log: |
        Error : Unsupported Opset for Resize OP
        Resize layer delegated to ARM -- 'up_p4'
      line: 1
      says: "warning: TIDL does not support Resize at this model's opset"
  silent:
    - log: "Resize layer delegated to ARM -- 'up_p4'"
