summary: the model is predicted to be too new for TI's ONNX Runtime
title: >-
  TI's ONNX Runtime {{ new.onnxruntime }} will not load the model (predicted): its {{ new.what }} is {{ new.value }},
  but that build supports at most {{ new.most }}
about: |
  Each SDK is tied to one build of ONNX Runtime, and exporters move on sooner. The IR version is that of the file
  format, and is separate from the opset. Upgrading `onnxruntime` from PyPI would remove the TIDL provider.
severity: error
severity_if: {warning: new.loaded_by}
when:
  new: model_too_new
causes:
  - summary: the exporter wrote a newer {{ new.what }} than these tools load
    confidence: certain
    because: ONNX Runtime refuses the file before TIDL sees it
    evidence:
      - if: new.loaded_by
        then: likely
        because: the tools of SDK 11.2.1 have ONNX Runtime {{ new.loaded_by }}, which does load it
    fixes:
      - action: export the model again at opset {{ [highest_opset or 17, 17] | min }} (`opset_version` in PyTorch)
        if: new.what == "opset"
        basis: inferred
      - action: lower the IR version in a copy of the model, which changes nothing else
        if: new.what != "opset"
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx
          model = onnx.load({{ model_path }})
          model.ir_version = {{ [new.most, 8] | min }}
          onnx.save(model, {{ fixed_model_path }})
        language: python
        basis: tested
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_too_new
          origin: model
          level: error
          location: IR
          fields: {what: IR version, value: 10, most: 9, onnxruntime: 1.15.0}
      location: IR
      says: [its IR version is 10, ir_version = 8]
    - events:
        - {kind: model_too_new, origin: model, level: error, location: opset, fields: {what: opset, value: 20, most: 19,
           onnxruntime: 1.15.0}}
      location: opset
      says: again at opset 17
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}
