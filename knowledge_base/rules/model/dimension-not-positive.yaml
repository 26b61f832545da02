summary: a tensor has a dimension of zero or less
title: >-
  {% set bad = faults | selectattr("axis", "defined") | first %}
  {% if bad %}tensor {{ bad.tensor or "" }} has size {{ bad.size }} on axis {{ bad.axis }}
  {%- else %}a tensor has a size of zero or less{% endif %}, so TIDL cannot import the model
about: |
  The number of the tensor is TIDL's own, and so is the axis: later tools give every tensor six.
severity: error
when:
  faults: {kind: dimension_not_positive, all: true}
explains: [aftermath]
causes:
  - summary: "a shape in the model is not a fixed number: a dynamic axis, or a -1 that was never resolved"
    confidence: likely
    because: TIDL needs every dimension of every tensor when it compiles, the batch included
    fixes:
      - use: make-shapes-static
        if: runtime != "tflite"
      - use: simplify-model
        action: if it remains, fold the shape arithmetic, and write out each -1 in a Reshape as a number
      - action: convert the model again with a fixed input shape and a batch of 1
        if: runtime == "tflite"
        basis: inferred
  - summary: TIDL worked out a wrong shape, from a wrong input size or after a layer that it misread
    confidence: possible
    because: an input that is too small shrinks to nothing, and one wrong shape spoils all that follow
    fixes:
      - action: >-
          check the input size (`inWidth`, `inHeight` and `inNumChannels` for the stand-alone importer); then find the
          first wrong shape in `tempDir/*netLog.txt`, and replace or deny the layer that makes it
        basis: inferred
examples:
  fires:
    - log: |
        **   All the Tensor Dimensions has to be greater then Zero
        **   DIM Error - For Tensor 17, Dim 2 is 0
      line: 1
      says: tensor 17 has size 0 on axis 2
    - log: "[TIDL Import]  UNSUPPORTED: All the input tensor dimensions has to be greater then zero. For tensor frames, id 0 - Dim 0 is -1 -- [tidl_import_common_model_check.cpp, 290]"
      line: 1
      says: tensor frames has size -1
    - log: "**   All the Input Tensor Dimensions has to be greater then Zero"
      line: 1
      says: a tensor has a size of zero or less
  silent:
    - log: "**                ALL MODEL CHECK PASSED          **"
