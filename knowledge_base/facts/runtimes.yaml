# Named facts about ONNX Runtime and TFLite.
in_import_call:
  about: a traceback passes through one of the functions with which TI's Python code compiles a model
  any: {kind: traceback_frame, where: {caller: [import_model, _import_model, run_import, create_import]}}
compiling:
  about: the run is a compile, by TIDL's messages or else by its traceback
  is: mode == "compile" or (not mode and in_import_call)
fell_back_to_cpu:
  about: ONNX Runtime caught a provider's error, and tried again without that provider
  any: [{within: provider_error}, provider_retried_on_cpu]
other_provider:
  about: the first line that shows another vendor's execution provider in trouble
  match:
    - other_provider_failed
    - other_provider_abandoned
    - {within: ort_node_failed, where: {node: {contains: ExecutionProvider, lacks: TIDL}}}
    - {within: ort_error, where: {location: {starts_with: [cuda_, tensorrt_, qnn_, openvino_, rocm_, migraphx_]}}}
