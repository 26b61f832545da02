summary: the stand-alone importer cannot open the model file
title: the importer cannot open the file `{{ file.path }}` that `{{ file.key }}` names
title_if:
  - if: not file.path
    title: the importer needs `{{ file.key }}`, but the import configuration does not set it
severity: error
subjects: file.key
when:
  file: import_file_missing
explains: [aftermath]
causes:
  - summary: the importer expects a Caffe model and its weights file, because `modelType` is 0 or is missing
    confidence: likely
    if: file.key == "inputParamsFile" and not (file.path and file.path.endswith(".caffemodel"))
    because: only a Caffe model has an `inputParamsFile`, and `modelType` is 0 (Caffe) by default
    fixes:
      - action: for a Caffe model, set `inputParamsFile` to its `.caffemodel`; for any other, set `modelType`
        snippet: |
          # 1 is TensorFlow, 2 ONNX and 3 TFLite
          modelType = 2
        language: text
        basis: reproduced
  - summary: "`{{ file.key }}` is not set, is misspelt, or does not name a readable file"
    confidence: likely
    because: a relative path starts at the working directory, and a path without quotes ends at its first space
    fixes:
      - action: set `{{ file.key }}` in the import configuration to the absolute path of the file, in straight quotes
        snippet: '{{ file.key }} = "/absolute/path/to/the/file"'
        language: text
        basis: reproduced
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Couldn't open inputNetFile file: nets/kerb.onnx -- [tidl_import_session.cpp, 300]"
      line: 1
      says: "`nets/kerb.onnx` that `inputNetFile` names"
      omits: modelType
    - log: "[TIDL Import]  ERROR: Couldn't open inputParamsFile file:  -- [tidl_import_session.cpp, 310]"
      line: 1
      says: [does not set it, modelType = 2]
  silent:
    - log: "ONNX model (Proto) file      : nets/kerb.onnx"
