summary: an input has the wrong size or layout
title: an input does not have the shape that the model takes
title_if:
  - {if: fault.tensor, title: "the input `{{ fault.tensor }}` does not have the shape that the model takes"}
severity: error
when:
  fault: input_dimensions_wrong
also:
  axes: {kind: input_dimension, after: fault, near: 5, all: true}
  batch: {kind: input_dimension, after: fault, near: 5, where: {axis: 0}, cite: false}
  planar: {kind: input_dimension, after: fault, near: 5, where: {axis: 1, expected: [1, 3, 4]}, cite: false}
  fed_packed:
    {kind: input_dimension, after: fault, near: 5, where: {axis: 3, got: {same_as: planar.expected}}, cite: false}
  packed: {kind: input_dimension, after: fault, near: 5, where: {axis: 3, expected: [1, 3, 4]}, cite: false}
  fed_planar:
    {kind: input_dimension, after: fault, near: 5, where: {axis: 1, got: {same_as: packed.expected}}, cite: false}
let:
  other_layout: fed_packed or fed_planar
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the array has its channels last (NHWC), but the model takes them first (NCHW)
    confidence: possible
    if: fed_packed
    because: the {{ planar.expected }} channels that belong on axis 1 are on axis 3
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: transpose the input array `x`. Do not reshape it, because that passes the check but scrambles the image
        snippet: x = x.transpose(0, 3, 1, 2).copy()
        language: python
        basis: tested
  - summary: the array has its channels first (NCHW), but the model takes them last (NHWC)
    confidence: possible
    if: fed_planar
    because: the {{ packed.expected }} channels that belong on axis 3 are on axis 1
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: transpose the input array `x`. Do not reshape it, because that passes the check but scrambles the image
        snippet: x = x.transpose(0, 2, 3, 1).copy()
        language: python
        basis: tested
  - summary: the height and the width of the input are swapped
    confidence: possible
    if: >-
      not (other_layout or batch) and axes | length == 2
      and axes[0].got == axes[1].expected and axes[1].got == axes[0].expected
    because: the array is {{ axes[0].got }}x{{ axes[1].got }}, but the model takes {{ axes[1].got }}x{{ axes[0].got }}
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          resize the image to height {{ axes[0].expected }} and width {{ axes[1].expected }}. `resize` and `crop` in
          `param.yaml` take the height first, but OpenCV and Pillow take the width first
        basis: inferred
  - summary: the pre-processing produces a different size, batch size or number of channels than the model takes
    confidence: possible
    if: not other_layout
    evidence:
      - if: axes
        because: axis {{ axes[0].axis }} has size {{ axes[0].got }}, but the model takes {{ axes[0].expected }}
      - {if: not axes, because: ONNX Runtime lists each wrong axis on the lines after this message}
    fixes:
      - action: feed batches of {{ batch.expected }}, or export and compile the model again for your batch size
        if: batch
        basis: inferred
      - action: resize the input to the shape that the model takes, or export and compile the model again for your shape
        if: not batch
        basis: inferred
      - use: list-model-inputs
examples:
  fires:
    - log: |
        [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Got invalid dimensions for input: frame for the following indices
         index: 1 Got: 320 Expected: 3
         index: 3 Got: 3 Expected: 320
      line: 1
      says: "transpose(0, 3, 1, 2)"
    - log: |
        Got invalid dimensions for input: frame for the following indices
         index: 2 Got: 512 Expected: 288
         index: 3 Got: 288 Expected: 512
      line: 1
      says: [swapped, height 288 and width 512]
      omits: transpose
    - log: "Got invalid dimensions for input: frame for the following indices index: 0 Got: 4 Expected: 1"
      line: 1
      says: batches of 1
    - log: |
        Got invalid dimensions for input: frame for the following indices
         index: 1 Got: 3 Expected: 320
         index: 3 Got: 320 Expected: 3
      line: 1
      says: "transpose(0, 2, 3, 1)"
  silent:
    - log: " index: 1 Got: 320 Expected: 3"
