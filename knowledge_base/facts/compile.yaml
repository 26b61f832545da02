# Named facts about a compile and its model.
model_given:
  about: an ONNX model was given together with the log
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
  is: (imported_model or runtime == "tidlrt") and not compiled_through_runtime
prototxt_used:
  about: the compile was given a detection prototxt
  any: [{kind: prototxt_named, where: {path: {present: true}}}, {kind: detection_backbone, where: {count: {gt: 0}}}]
refused_nodes:
  about: the nodes that stay on Arm for another reason than a deny or allow list
  match: {kind: node_on_arm, where: {reason: {lacks: [deny list, allow list]}}, all: true}
