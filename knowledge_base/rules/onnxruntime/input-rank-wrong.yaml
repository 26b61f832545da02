summary: an input has the wrong number of axes
title: >-
  {% if fault.expected_rank %}input `{{ fault.tensor }}` has {{ fault.rank }} axes, but the model takes
  {{ fault.expected_rank }}{% else %}an input has the wrong number of axes{% endif %}
about: ONNX Runtime checks what you feed before any node runs, so this is not a fault at the edge of a TIDL subgraph.
severity: error
when:
  fault: input_rank_wrong
explains: [aftermath]
causes:
  - summary: the array lacks its batch axis{% if fault.expected_rank - fault.rank > 1 %} and another{% endif %}
    confidence: possible
    if: fault.rank < fault.expected_rank
    because: an image library returns one image, and the model takes a batch of them
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: add the missing axis in front of the array `x`
        snippet: x = x.reshape((1,) * {{ fault.expected_rank - fault.rank }} + x.shape)
        language: python
        basis: tested
      - use: list-model-inputs
  - summary: >-
      {% if fault.rank == 6 %}the array is another TIDL model's output, which is padded to six axes{% else %}the array
      got a batch axis twice, or one that the model does not take{% endif %}
    confidence: possible
    if: fault.rank > fault.expected_rank
    because: it has more axes than the model declares
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: drop the leading axes of size 1 from the array `x`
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
