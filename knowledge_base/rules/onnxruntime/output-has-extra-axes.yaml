summary: an output has extra axes of size 1
title: an output has the shape [{{ output.shape }}], where the model declares [{{ output.expected_shape }}]
title_if:
  - if: output.tensor
    title: >-
      the output `{{ output.tensor }}` has the shape [{{ output.shape }}], where the model declares
      [{{ output.expected_shape }}]
about: TIDL pads each tensor with leading axes of size 1. The values are the same, and working runs print this warning.
severity: info
when:
  output: {kind: output_shape_differs, where: {shape: {starts_with: "1,"}, expected_shape: {present: true}}}
let:
  declared_rank: output.expected_shape.split(",") | length
if: >-
  output.shape.split(",") | length > declared_rank
  and (output.shape.endswith("," ~ output.expected_shape) or "-1" in output.expected_shape)
causes:
  - summary: TIDL padded the output with leading axes of size 1, which matters only to code that indexes the output
    confidence: possible
    because: the shape is the declared one, with more axes in front
    evidence:
      - {if: tidl_ran, then: likely}
    fixes:
      - action: drop the extra axes before you use the output
        snippet: output = output.reshape(output.shape[-{{ declared_rank }}:])
        language: python
        basis: tested
      - use: keep-tensor-rank
        basis: inferred
examples:
  fires:
    - log: "[W:onnxruntime:, execution_frame.cc:835 VerifyOutputSizes] Expected shape from model of {1,12,30,30} does not match actual shape of {1,1,1,12,30,30} for output heat"
      line: 1
      says: ["info: the output `heat`", "shape[-4:]"]
  silent:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {1,12,60,60} for output heat"
