summary: the stand-alone importer cannot find the input of a layer
title: the importer cannot find the layer that produces one of the model's tensors
title_if:
  - {if: missing.tensor, title: "the importer cannot find the layer that produces the tensor `{{ missing.tensor }}`"}
severity: error
when:
  missing: importer_input_not_found
also:
  model: {kind: model_file, cite: false}
explains: [legacy_fallout, aftermath]
causes:
  - summary: the TensorFlow graph was not optimized for inference
    if: not model or model.framework == "TensorFlow"
    confidence: possible
    because: the importer skips the training and helper nodes of such a graph, so their outputs do not exist
    evidence:
      - {if: model, then: likely}
    fixes:
      - use: optimize-frozen-graph
  - summary: the tensor comes from an unsupported operator, or its name is misspelt in the import configuration
    confidence: possible
    because: the importer can find only the outputs of layers that it has imported
    fixes:
      - action: >-
          find the tensor in a model viewer such as Netron, and cut the model so that it has only supported layers.
          Also check any input and output names in the import configuration
        basis: inferred
examples:
  fires:
    - log: |
        TF Model File : models/signs.pb
        Could not find the requested input Data : stem/bn/add_1 !!
      line: 2
      says: ["`stem/bn/add_1`", optimize_for_inference]
      omits: AM57x
  silent:
    - log: "TF Model File : models/signs.pb"
