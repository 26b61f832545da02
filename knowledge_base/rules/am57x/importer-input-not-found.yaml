summary: the stand-alone importer cannot find a layer's input
title: the importer has no layer that produces {{ "`" ~ missing.tensor ~ "`" if missing.tensor else "an input tensor" }}
severity: error
when:
  missing: importer_input_not_found
also:
  model: {kind: model_file, cite: false}
explains: [legacy_fallout, aftermath]
causes:
  - summary: the TensorFlow graph was not optimized for inference
    if: not model or "TF Model" in model.text
    confidence: possible
    because: the importer skips the training and helper nodes of such a graph, and loses their outputs
    evidence:
      - {if: model, then: likely}
    fixes:
      - use: optimize-frozen-graph
  - summary: the tensor comes from an unsupported operator, or the import config misspells its name
    confidence: possible
    because: only the outputs of imported layers can be found
    fixes:
      - action: >-
          find the tensor in a model viewer; cut the model so that it holds only supported layers, and check any input
          and output names in the config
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
