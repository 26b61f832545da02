# Named facts about a compile and its model.
model_given:
  about: a model was given together with the log
  any: {origin: model}
parsing_shown:
  about: the log shows a runtime dividing the model between TIDL and Arm
  any: {kind: [parsing_started, partition_summary]}
compiled_through_runtime:
  about: the model goes through ONNX Runtime, TFLite or TVM, which run on Arm what TIDL does not take
  is: runtime in ("onnxrt", "tflite", "tvm") or parsing_shown
imported_model:
  about: the line in which the stand-alone importer names its model file
  match: model_file
standalone_import:
  about: the stand-alone importer, `tidl_model_import.out`, reads the model; it takes no compile options
  is: (imported_model or runtime == "tidlrt" and mode != "inference") and not compiled_through_runtime
onnx_opset:
  about: the line in which the importer states the opset of an ONNX model
  match: model_opset
version_table_shown:
  about: the compile printed its table of versions, which has an opset for every ONNX model
  any: firmware_version
model_format:
  about: the model's format, which is ONNX, TFLite, TensorFlow or Caffe; none if the evidence does not show it
  is: >-
    imported_model.framework or ref.runtime_words.model_formats[runtime] or onnx_opset and "ONNX"
    or model_file and "ONNX" or tflite_file and "TFLite"
    or not runtime and version_table_shown and parsing_shown and "TFLite" or none
may_be_onnx:
  about: the model is an ONNX model, or its format is not known
  is: model_format in ("ONNX", none)
may_be_tflite:
  about: the model is a TFLite model, or its format is not known
  is: model_format in ("TFLite", none)
takes_options:
  about: TIDL may be set up with a dictionary of options, and not with a configuration file or the AM57x API
  is: not standalone_import and not test_program_run and not sdk_is("legacy")
prototxt_used:
  about: the compile was given a detection prototxt
  any: [{kind: prototxt_named, where: {path: {present: true}}}, {kind: detection_backbone, where: {count: {gt: 0}}}]
refused_nodes:
  about: the nodes that stay on Arm for another reason than a deny or allow list
  match: {kind: node_on_arm, where: {reason: {lacks: [deny list, allow list]}}, all: true}
