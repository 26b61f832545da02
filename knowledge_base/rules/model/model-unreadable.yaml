summary: the stand-alone importer cannot parse the model file
title: the importer cannot parse the model file
title_if:
  - if: path
    title: the importer cannot parse the model file `{{ path }}`
severity: error
when:
  fault: model_unreadable
let:
  path: fault.path or imported_model.path
explains: [aftermath, import_error, model_unreadable]
causes:
  - summary: the file is a SavedModel or a graph in text form, and not a frozen graph in binary form
    confidence: likely
    if: model_format == "TensorFlow"
    because: the importer reads only a binary `GraphDef`, and `saved_model.pb` has the same ending but another format
    fixes:
      - action: >-
          convert the model to TFLite, and import that file with `modelType` 3; or freeze the graph, and save it in binary
          form
        basis: inferred
  - summary: >-
      the file is damaged or is not a model, such as a download that was cut short, a Git LFS pointer or a `.link` file
    confidence: likely
    because: protobuf could not decode the bytes of the file
    fixes:
      - action: check the size and the type of the file, and copy or export the model again if either is wrong
        snippet: |
          ls -l {{ path or "model.onnx" }}
          file {{ path or "model.onnx" }}
        basis: inferred
  - summary: "`modelType` does not match the format of the file that `inputNetFile` names"
    confidence: possible
    because: the importer chooses its parser by `modelType` alone
    fixes:
      - action: set `modelType` in the import configuration to {{ ref.import_config.modelType.valid }}
        basis: inferred
examples:
  fires:
    - log: |
        [TIDL Import] [PARSER] ERROR: proto->ParseFromCodedStream: parsing proto file(nets/kerb.onnx) failed -- [tidl_import_common.cpp, 300]
        [TIDL Import] [PARSER] ERROR: Reading models params file failed -- [tidl_onnxImport.cpp, 7000]
      line: 1
      says: ls -l nets/kerb.onnx
    - log: |
        TF Model (Proto) File  : kerb.pb
        [TIDL Import] [PARSER] ERROR: proto->ParseFromCodedStream: parsing proto file(kerb.pb) failed -- [tidl_import_common.cpp, 323]
      line: 2
      says: a SavedModel
  silent:
    - log: "ONNX model (Proto) file      : nets/kerb.onnx"
