summary: a tensor's shape is not the one that the model declares
title: >-
  {% if output.tensor %}`{{ output.tensor }}`{% else %}an output{% endif %} has the shape [{{ output.shape or "" }}],
  but the model declares [{{ output.expected_shape or "" }}]
severity: info
severity_if: {warning: empty}
general: true
when:
  output: [output_shape_differs, declared_shape_stale]
let:
  empty: tidl_ran and output.kind == "output_shape_differs" and output.expected_shape and not output.shape
causes:
  - summary: a TIDL subgraph returned no shape for this output, so it holds no result
    confidence: likely
    if: empty
    because: TIDL takes each output's shape from the artifacts, by name
    fixes:
      - use: recompile-this-model
  - summary: a 6-D tensor from TIDL went through a node on Arm, which may have worked on the wrong axes
    confidence: possible
    if: tidl_ran and output.kind == "output_shape_differs" and output.shape
    because: >-
      a Slice or Transpose can take TIDL's padded layout without an error; compare the values with a run on the CPU
    fixes:
      - use: keep-tensor-rank
  - summary: the declared shape is out of date, as after the input's size was changed
    confidence: possible
    because: ONNX Runtime only warns and uses the real shape, but TIDL compiles from declared shapes
    fixes:
      - use: make-shapes-static
examples:
  fires:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {1,12,60,60} for output heat"
      line: 1
      says: "info: `heat` has the shape [1,12,60,60]"
    - log: |
        Final number of subgraphs created are : 1, - Offloaded Nodes - 64, Total Nodes - 64
        Expected shape from model of {1,12,30,30} does not match actual shape of {} for output heat
      line: 2
      says: ["warning: `heat`", no result]
    - log: "Error merging shape info for output. 'heat' source:{1,12,60,60} target:{1,12,30,30}. Falling back to lenient merge."
      line: 1
  silent:
    - log: "Expected shape from model of {1,12,30,30} does not match actual shape of {1,1,1,12,30,30} for output heat"
