summary: a Slice gets a tensor with too few axes
title: "Slice{% if fault.node %} `{{ fault.node }}`{% endif %} got a tensor with too few axes"
about: |
  ONNX Runtime raises this when a Slice names an axis that its input does not have. Extra unit axes cannot cause it, so
  the remedy for 6-D tensors does not help here.
severity: error
when:
  fault: slice_axis_outside
also:
  split: {kind: offload, where: {on_arm: {gt: 0}}, cite: false}
explains: [aftermath]
causes:
  - summary: a TIDL subgraph returned fewer axes than the model has there, as when a 5-D detection head comes back 4-D
    confidence: possible
    because: the Slice ran on Arm, and asks for an axis beyond its input's rank
    evidence:
      - if: split and sdk_is("<=9.0")
        then: likely
        because: >-
          the model is split between TIDL and Arm (line {{ split.line }}), and TIDL of this age has only four axes
    fixes:
      - use: run-without-offload
      - action: cut the model at the last Conv of each detection scale, and decode the boxes in your own code
        snippet: |
          import onnx.utils
          inputs, last_convs = ["images"], ["conv_out_1", "conv_out_2", "conv_out_3"]  # your tensors' names
          onnx.utils.extract_model("model.onnx", "model_cut.onnx", inputs, last_convs)
        language: python
        basis: inferred
      - action: for a detector that TI supports, give TIDL its prototxt, so that the whole head is offloaded
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
  - summary: the exported model itself slices an axis that does not exist
    confidence: possible
    because: the same message appears without TIDL when the export is wrong
    fixes:
      - action: export again with static shapes, and check the Slice's `axes` against its input
        basis: inferred
examples:
  fires:
    - log: "Non-zero status code returned while running Slice node. Name:'head/Slice_4' Status Message: 'axes' has an axis outside of the tensor dimension count"
      line: 1
      says: head/Slice_4
      omits: TIDL_RT_ONNX_VARDIM
  silent:
    - log: "Non-zero status code returned while running Slice node. Name:'head/Slice_4' Status Message: Starts must be a 1-D array"
