summary: the model's IR version is too new for this ONNX Runtime
title: the model's IR version is newer than this ONNX Runtime can load
title_if:
  - if: fault.limit
    title: the model has IR version {{ fault.ir }}, but this ONNX Runtime loads only up to version {{ fault.limit }}
about: |
  The IR version is the version of the ONNX file format, and is separate from the opset. TI validates IR version 7 with
  ONNX Runtime 1.7 (up to SDK 9.0), version 8 with 1.14 and 1.15, and version 10 with 1.23 (from SDK 11.2.1). Do not
  upgrade `onnxruntime` from PyPI, because that build has no TIDL provider.
severity: error
when:
  fault: ir_version_too_new
let:
  by_limit: ref.onnx.runtimes | selectattr("loads_ir", "le", fault.limit or 0) | list | last
  version: "[highest_ir, by_limit.ir] | select | min or ref.onnx.runtimes[0].ir"
explains: [model_too_new, {kind: aftermath, origin: other}]
causes:
  - summary: a recent `onnx` package wrote its own IR version into the model file
    confidence: possible
    because: exporters and graph editors do this even when the model uses no new feature
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          save a copy of the model with IR version {{ version }}. Keep TI's `onnxruntime`, because the one on PyPI has
          no TIDL provider
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx
          model = onnx.load({{ model_path }})
          model.ir_version = {{ version }}
          onnx.save(model, {{ fixed_model_path }})
        language: python
        basis: tested
examples:
  fires:
    - {log: "Unsupported model IR version: 10, max supported IR version: 9", line: 1, says: ir_version = 8}
    - {log: "Unsupported model IR version: 12, max supported IR version: 11", line: 1, says: ir_version = 10}
    - log: "[ONNXRuntimeError] : 1 : FAIL : Load model from lanes.onnx failed:model.cc:111 Unknown model file format version."
      line: 1
      says: ir_version = 7
  silent:
    - log: "[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from lanes.onnx failed:Protobuf parsing failed."
