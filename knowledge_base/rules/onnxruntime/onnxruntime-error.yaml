summary: any other error from ONNX Runtime
title: >-
  ONNX Runtime {% if fault.kind == "ort_load_failed" %}could not load {% if fault.path %}`{{ fault.path }}`{% else %}the
  model{% endif %}{% else %}reported an error{% endif %}
severity: error
tells: symptom
general: true
when:
  fault: {kind: [ort_error, ort_load_failed], origin: runtime}
explains: [aftermath, ort_error]
causes:
  - summary: the model is invalid, or uses something that this version of ONNX Runtime lacks
    confidence: possible
    if: fault.kind == "ort_load_failed" or fault.code_name in ("INVALID_GRAPH", "NOT_IMPLEMENTED")
    because: ONNX Runtime checks the model by itself, whichever provider is used
    fixes:
      - use: check-onnx-model
      - action: if onnx accepts it, export again with a lower opset
        basis: inferred
  - summary: the call does not fit the model
    confidence: possible
    if: fault.kind == "ort_error" and fault.code_name == "INVALID_ARGUMENT"
    because: ONNX Runtime gives this code for wrong inputs, outputs and options
    fixes:
      - use: list-model-inputs
collect:
  - use: run-without-offload
    action: if you use TIDL, run the model without it (`-d` in TI's example script) to see whether TIDL plays a part
    if: fault.kind == "ort_error"
  - action: run it again with ONNX Runtime's own log, and keep the whole output
    snippet: onnxruntime.set_default_logger_severity(0)
    language: python
examples:
  fires:
    - log: "[ONNXRuntimeError] : 10 : INVALID_GRAPH : Load model from lanes.onnx failed:This is an invalid model. Error: Duplicate definition of name (stem)."
      line: 1
      says: [could not load `lanes.onnx`, check_model]
    - log: "[E:onnxruntime:Default, provider_bridge_ort.cc:1480 TryGetProviderInfo_CUDA] the device is busy"
      line: 1
      omits: likely
  silent:
    - log: "Load model from runs/last.pth failed: size mismatch"
    - log: "[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from lanes.onnx failed:Protobuf parsing failed."
