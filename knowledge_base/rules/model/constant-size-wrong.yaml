summary: a constant of the model holds more or fewer values than its shape says
title: a constant in the model holds more or fewer values than its shape says, so the imported network is wrong
about: >-
  The importer copies the values that are there and goes on, and may print `Subgraph Compiled Successfully`. The
  missing values are whatever was in memory.
severity: error
when:
  constants: {kind: constant_size_wrong, all: true}
explains: [aftermath]
causes:
  - summary: a script changed the shape or the data type of a weight, and did not change its values to fit
    confidence: likely
    because: exporters write the shape and the values together, and the importer does not say which constant it is
    fixes:
      - action: export the model again, or correct the script that edits it
        basis: inferred
collect:
  - action: list the constants whose values do not fit their shapes
    snippet: |
      import onnx

      for tensor in onnx.load({{ model_path }}).graph.initializer:
          try:
              onnx.numpy_helper.to_array(tensor)
          except ValueError as error:
              print(tensor.name, error)
    language: python
    if: may_be_onnx
examples:
  fires:
    - log: |
        Tensor size and Dims size is not matching
        ===== Subgraph Compiled Successfully =====
      line: 1
      says: ["error:", to_array]
  silent:
    - log: "Current ONNX OpSet version   : 17"
