summary: the model file is a checkpoint or another file that TIDL cannot read
title: "`{{ file.path }}` is {{ format.is }}, which TIDL cannot read"
severity: error
when:
  file: {kind: [model_unreadable, model_file_unparsable, model_file], where: {path: {present: true}}}
also:
  failure: {level: error, after: file, cite: false}
  parser: {kind: model_unreadable, where: {path: {present: true}}, after: file, cite: false}
let:
  format: ref.unreadable_model_files | selectattr("ending", "in", ["." ~ file.path.rpartition(".")[2] | lower, file.path.rpartition("/")[2]]) | first
  new_type: 3 if format and "TFLite" in format.remedy else 2
if: format and (file.kind != "model_file" or failure and not parser)
subjects: format.ending
supersedes: [model-unreadable, model-file-corrupt, model-type-mismatch]
explains: [aftermath, import_error, model_unreadable, protobuf_fatal, text_format_error, prototxt_unreadable]
causes:
  - summary: TIDL takes only ONNX and TFLite models, and in the stand-alone importer frozen TensorFlow and Caffe models
    confidence: possible
    because: the name of the file shows its format
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - {action: "{{ format.remedy }}, and use the new file", if: not standalone_import, basis: inferred}
      - action: "{{ format.remedy }}. Then set `inputNetFile` to the new file, and `modelType` for its format"
        if: standalone_import
        snippet: |
          # 1 is a frozen TensorFlow graph, 2 ONNX and 3 TFLite
          modelType = {{ new_type }}
        language: text
        basis: inferred
examples:
  fires:
    - log: |
        TF Model (Proto) File  : nets/kerb.keras
        [TIDL Import] [PARSER] ERROR: proto->ParseFromCodedStream: parsing proto file(nets/kerb.keras) failed
      line: 2
      says: [a Keras file, modelType = 3]
    - log: |
        TFLite model (Flatbuf) file  : nets/kerb.pth
        Segmentation fault (core dumped)
      line: 1
      says: torch.onnx.export
    - log: "Load model from zoo/lanes.onnx.link failed:Protobuf parsing failed."
      line: 1
      says: ["possible:", download the model]
  silent:
    - log: "[TIDL Import] [PARSER] ERROR: proto->ParseFromCodedStream: parsing proto file(nets/kerb.onnx) failed"
