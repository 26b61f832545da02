summary: the model's IR version is too new for the runtime
title: >-
  the model's IR version{% if fault.ir %}, {{ fault.ir }},{% endif %} is newer than this ONNX Runtime
  loads{% if fault.limit %} ({{ fault.limit }}){% endif %}
about: |
  The IR version is that of the file format, and is separate from the opset. TI's builds load up to IR 7 (SDK 9.0 and
  earlier), 8 (9.1 to 10.0) or 9 (from 10.1). Upgrading onnxruntime from PyPI would remove the TIDL provider.
severity: error
when:
  fault: ir_version_too_new
explains: [aftermath]
causes:
  - summary: a recent onnx package wrote its own IR version into the file
    confidence: possible
    because: exporters and graph editors do so even when the model uses nothing new
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: lower the version in the file, and keep TI's onnxruntime, because the one on PyPI has no TIDL
        snippet: |
          import onnx
          model = onnx.load("model.onnx")
          {% set recent = fault.limit >= 8 if fault.limit else sdk_is(">=9.1") %}
          model.ir_version = {{ 8 if recent and not sdk_is("<=9.0") else 7 }}
          onnx.save(model, "model_fixed.onnx")
        language: python
        basis: tested
examples:
  fires:
    - log: "Unsupported model IR version: 10, max supported IR version: 9"
      line: 1
      says: ir_version = 8
    - log: "[ONNXRuntimeError] : 1 : FAIL : Load model from lanes.onnx failed:model.cc:111 Unknown model file format version."
      line: 1
      says: ir_version = 7
  silent:
    - log: "[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from lanes.onnx failed:Protobuf parsing failed."
