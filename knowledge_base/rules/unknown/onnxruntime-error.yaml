summary: an error from ONNX Runtime that tidldiag does not know
title: ONNX Runtime reported an error
title_if:
  - {if: fault.path, title: "ONNX Runtime could not load `{{ fault.path }}`"}
  - {if: fault.statement, title: "ONNX Runtime reported an error: `{{ fault.statement }}`"}
severity: error
recognises: failure
tells: symptom
when:
  fault: {kind: [ort_error, ort_load_failed], origin: runtime}
explains: [aftermath, ort_error]
causes:
  - summary: the model is not valid, or it uses something that this version of ONNX Runtime does not have
    confidence: possible
    if: fault.kind == "ort_load_failed" or fault.code_name in ("INVALID_GRAPH", "NOT_IMPLEMENTED")
    because: ONNX Runtime checks the model by itself, whichever provider is used
    fixes:
      - use: check-onnx-model
      - action: if onnx accepts the model, export it again with a lower opset
        basis: inferred
  - summary: the inputs, outputs or options in the call do not fit the model
    confidence: possible
    if: fault.kind == "ort_error" and fault.code_name == "INVALID_ARGUMENT"
    because: ONNX Runtime gives the code `INVALID_ARGUMENT` for such a call
    fixes:
      - use: list-model-inputs
collect:
  - {use: run-on-cpu, if: fault.kind == "ort_error"}
  - action: run the script again with ONNX Runtime's own log turned on, and keep the whole output
    snippet: onnxruntime.set_default_logger_severity(0)
    language: python
examples:
  fires:
    - log: "[ONNXRuntimeError] : 10 : INVALID_GRAPH : Load model from lanes.onnx failed:the gizmo is jammed"
      line: 1
      says: [could not load `lanes.onnx`, check_model]
    - log: "[E:onnxruntime:Default, session_state.cc:1480 Finalize] the plan is jammed"
      line: 1
      omits: likely
    - log: |
        [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : the gizmo is jammed
      line: 1
      says: do not fit the model
  silent:
    - log: "Load model from runs/last.pth failed: size mismatch"
    - log: "[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from lanes.onnx failed:Protobuf parsing failed."
