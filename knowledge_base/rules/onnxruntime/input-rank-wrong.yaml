summary: an input has the wrong number of axes
title: an input does not have the number of axes that the model takes
title_if:
  - if: fault.expected_rank
    title: the input `{{ fault.tensor }}` has {{ fault.rank }} axes, but the model takes {{ fault.expected_rank }}
about: ONNX Runtime checks the arrays that you feed before any node runs, so no TIDL subgraph is involved.
severity: error
when:
  fault: input_rank_wrong
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the input array has no batch axis
    confidence: possible
    if: fault.rank < fault.expected_rank
    because: an image library returns one image, but the model takes a batch of images
    evidence:
      - {if: tidl_involved, then: likely}
      - if: fault.expected_rank - fault.rank > 1
        because: more than one axis is missing, as with a greyscale image that has no channel axis either
    fixes:
      - action: add leading axes of size 1 to the input array `x`
        snippet: x = x.reshape((1,) * {{ fault.expected_rank - fault.rank }} + x.shape)
        language: python
        basis: tested
      - use: list-model-inputs
  - summary: the input array has leading axes that the model does not take
    confidence: possible
    if: fault.rank > fault.expected_rank
    evidence:
      - {if: fault.rank == 6, because: "the output of another TIDL model can have six axes, because TIDL pads it"}
      - {if: fault.rank != 6, because: the pre-processing may have added a batch axis twice}
      - {if: tidl_involved, then: likely}
    fixes:
      - action: drop the leading axes of size 1 from the input array `x`
        snippet: x = x.reshape(x.shape[-{{ fault.expected_rank }}:])
        language: python
        basis: tested
collect:
  - {use: list-model-inputs, if: not fault.expected_rank}
examples:
  fires:
    - log: "Invalid rank for input: frame Got: 3 Expected: 4 Please fix either the inputs or the model."
      line: 1
      says: [input `frame` has 3 axes, batch axis]
    - log: "Invalid rank for input: features Got: 6 Expected: 4 Please fix either the inputs or the model."
      line: 1
      says: another TIDL model
  silent:
    - log: "Got invalid dimensions for input: frame for the following indices"
