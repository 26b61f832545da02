# What a step needs in order to help, for `tidldiag rules check`. A step whose action or snippet matches `finds` must be
# offered only where it fits: a condition of the step, its cause or its rule uses one of `conditions`, or its `applies`
# has the fact `applies`. The rules of `areas` are only about such runs.
- needs: an ONNX model
  finds: \bimport (?:\w+ as \w+, )?onnx\b|\bonnxsim\b|\btorch\.onnx\.|tidl_onnx_model_optimizer import
  conditions: [may_be_onnx, model_format]
  areas: [onnxruntime, prediction, accuracy, settings, am57x, setup, tvm]
- needs: a program that takes a dictionary of options
  finds: \boptions(?:\[|\.pop|\.update)
  conditions: [takes_options, standalone_import, compiled_through_runtime]
  applies: runtime
  areas: [onnxruntime, tflite, tvm, prediction, accuracy, artifacts, settings, setup, apps, machine]
- needs: a board
  finds: \b[Rr]eboot\b
  conditions: [host]
  applies: host
  areas: [am57x, machine, artifacts, tvm]
