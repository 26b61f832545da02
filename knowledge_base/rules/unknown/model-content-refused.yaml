summary: the importer cannot use a shape, type or weight in the model
title: "TIDL's importer cannot use a shape, a data type or a weight in the model"
title_if:
  - if: fault.subject
    title: "TIDL's importer cannot use a tensor of the model, and names the type `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: model-content}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the model file has a shape, a data type or a weight that is missing, inconsistent or not supported
    confidence: possible
    because: "the importer says which: `{{ fault.statement }}`"
    fixes:
      - action: export the model again in float32, with fixed input sizes and with its weights inside the file
        basis: inferred
      - {use: check-onnx-model, applies: {runtime: onnxrt}}
      - use: deny-named-node
collect:
  - {use: give-the-model, with: {learn: check its shapes and types}}
  - use: run-on-cpu
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Tensor lanes has the type bfloat16, which cannot be imported -- [tidl_import_common.cpp, 410]
      line: 1
      says: ["`bfloat16`", "float32"]
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]
