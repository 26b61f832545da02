summary: "`modelType` does not match the format of the model file"
title: >-
  the importer reads `{{ model.path }}` as a {{ model.framework }} model, but its name says that it is {{ actual.name }}
severity: error
if: model.path and actual and actual.name != model.framework and not sdk_is("legacy")
when:
  model: model_file
  failure: {level: error, after: model}
let:
  actual: ref.model_formats[model.path.rpartition(".") | last | lower]
explains: [aftermath, import_error, model_unreadable, text_format_error, prototxt_unreadable]
causes:
  - summary: "`modelType` in the import configuration is the one for {{ model.framework }}"
    confidence: likely
    because: the importer chooses its parser by `modelType` alone, and crashes or fails on a file of another format
    fixes:
      - action: set `modelType` for {{ actual.name }} in the import configuration
        snippet: modelType = {{ actual.model_type }}
        language: text
        basis: inferred
examples:
  fires:
    - log: |
        ONNX model (Proto) file      : nets/kerb.tflite
        [TIDL Import]  ERROR: Reading models params file failed -- [tidl_onnxImport.cpp, 7000]
      line: 1
      says: modelType = 3
  silent:
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        Segmentation fault (core dumped)
