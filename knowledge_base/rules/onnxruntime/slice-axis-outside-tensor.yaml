summary: a Slice node gets a tensor with too few axes
title: a Slice node got a tensor with too few axes
title_if:
  - {if: fault.node, title: "the Slice node `{{ fault.node }}` got a tensor with too few axes"}
about: |
  ONNX Runtime raises this error when a Slice names an axis that its input does not have. Extra axes of size 1 cannot
  cause it, so the fix for 6-D tensors does not help here.
severity: error
when:
  fault: slice_axis_outside
also:
  split: {kind: offload, where: {on_arm: {gt: 0}}, cite: false}
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: a TIDL subgraph returned fewer axes than the model has there, such as four for a 5-D detection head
    confidence: possible
    because: the Slice ran on Arm, and it asks for an axis that its input does not have
    evidence:
      - if: split and sdk_is("<=9.0")
        then: likely
        because: >-
          the model is split between TIDL and Arm (line {{ split.line }}), and TIDL up to SDK 9.0 has only four axes
    fixes:
      - use: run-on-cpu
      - action: cut the model at the last Conv of each detection scale, and decode the boxes in your application
        snippet: |
          # Writes {{ model_file.fixed_file or "model_cut.onnx" }}, and overwrites any file of that name.
          import onnx.utils
          inputs, last_convs = ["images"], ["conv_out_1", "conv_out_2", "conv_out_3"]  # your tensors' names
          cut = {{ model_file.fixed_file or "model_cut.onnx" }}
          onnx.utils.extract_model({{ model_path }}, cut, inputs, last_convs)
        language: python
        basis: inferred
      - action: >-
          if TIDL knows the family of your detector, compile it with its prototxt, so that the whole head is offloaded
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
  - summary: the exported model itself slices an axis that does not exist
    confidence: possible
    because: ONNX Runtime prints the same message without TIDL when the export is wrong
    fixes:
      - action: >-
          export the model again with static shapes, and compare the `axes` of the Slice with the shape of its input
        basis: inferred
examples:
  fires:
    - log: "Non-zero status code returned while running Slice node. Name:'head/Slice_4' Status Message: 'axes' has an axis outside of the tensor dimension count"
      line: 1
      says: head/Slice_4
      omits: TIDL_RT_ONNX_VARDIM
  silent:
    - log: "Non-zero status code returned while running Slice node. Name:'head/Slice_4' Status Message: Starts must be a 1-D array"
