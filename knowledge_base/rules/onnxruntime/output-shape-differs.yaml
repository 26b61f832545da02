summary: a tensor does not have the shape that the model declares
title: a tensor has the shape [{{ output.shape or "" }}], but the model declares [{{ output.expected_shape or "" }}]
title_if:
  - if: output.tensor
    title: >-
      the tensor `{{ output.tensor }}` has the shape [{{ output.shape or "" }}], but the model declares
      [{{ output.expected_shape or "" }}]
severity: info
severity_if: {warning: empty}
general: true
when:
  output: [output_shape_differs, declared_shape_stale]
let:
  from_tidl_run: tidl_ran and output.kind == "output_shape_differs"
  empty: from_tidl_run and output.expected_shape and not output.shape
causes:
  - summary: a TIDL subgraph returned no shape for this output, so the output holds no result
    confidence: likely
    if: empty
    because: TIDL looks up the shape of each output by name in the artifacts
    fixes:
      - use: recompile-this-model
  - summary: a 6-D tensor from TIDL went through a node on Arm, which may have worked on the wrong axes
    confidence: possible
    if: from_tidl_run and output.shape
    because: a Slice or Transpose can accept a tensor with TIDL's extra axes without an error, and give wrong values
    fixes:
      - use: keep-tensor-rank
  - summary: the shape that is stored in the model is out of date, for example after a change of the input size
    confidence: possible
    because: ONNX Runtime only warns and uses the real shape, but TIDL compiles the model from the stored shapes
    fixes:
      - {use: recompute-stored-shapes, basis: tested}
examples:
  fires:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {1,12,60,60} for output heat"
      line: 1
      says: "info: the tensor `heat` has the shape [1,12,60,60]"
    - log: |
        Final number of subgraphs created are : 1, - Offloaded Nodes - 64, Total Nodes - 64
        Expected shape from model of {1,12,30,30} does not match actual shape of {} for output heat
      line: 2
      says: ["warning: the tensor `heat`", no result]
    - log: "Error merging shape info for output. 'heat' source:{1,12,60,60} target:{1,12,30,30}. Falling back to lenient merge."
      line: 1
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 140, Total Nodes - 146
        Expected shape from model of {1,12,30,30} does not match actual shape of {1,1,1,6,30,30} for output heat
      line: 2
      says: "TIDL_RT_ONNX_VARDIM"
  silent:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {1,1,1,12,30,30} for output heat"
