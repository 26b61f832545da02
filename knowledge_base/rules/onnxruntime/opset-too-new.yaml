summary: the model's opset is too new for the runtime
title: >-
  the model's {% if other_domain %}`{{ fault.domain }}`
  {% endif %}opset{% if fault.opset %}, {{ fault.opset }},{% endif %} is newer than this ONNX Runtime
  loads{% if fault.limit %} ({{ fault.limit }}){% endif %}
about: |
  TI validates opset 11 up to SDK 9.0, and up to opset 18 afterwards, which can be less than its runtime loads.
  Upgrading onnxruntime from PyPI would remove the TIDL provider.
severity: error
severity_if: {warning: '"[W:onnxruntime" in fault.text'}
when:
  fault: opset_too_new
also:
  recent: {kind: opset_too_new, where: {limit: {ge: 18}}, cite: false}
let:
  other_domain: fault.domain and fault.domain != "ai.onnx"
  takes_18: (recent or sdk_is(">=9.1")) and not sdk_is("<=9.0")
explains: [aftermath]
causes:
  - summary: the exporter used its own default opset
    confidence: possible
    if: not other_domain
    because: each SDK is tied to one ONNX Runtime, and exporters move on sooner
    evidence:
      - {if: tidl_ran or in_ti_script, then: likely}
    fixes:
      - action: >-
          export again with opset {{ 18 if takes_18 else 11 }}
          (`opset_version` in PyTorch), and keep TI's onnxruntime, because the one on PyPI has no TIDL
        basis: inferred
      - action: or convert the file, with a recent onnx package; it stops at any operator that it cannot convert
        snippet: |
          import onnx.version_converter
          opset, ir_version = {{ (18, 8) if takes_18 else (11, 7) }}
          model = onnx.version_converter.convert_version(onnx.load("model.onnx"), opset)
          model.ir_version = ir_version
          onnx.save(model, "model_fixed.onnx")
        language: python
        basis: tested
  - summary: the exporter declared the domain `{{ fault.domain }}`, perhaps without using it
    confidence: possible
    if: other_domain
    because: ONNX Runtime checks the version of every domain that the file lists
    fixes:
      - action: drop the domains that no node uses
        snippet: |
          import onnx
          model = onnx.load("model.onnx")
          used = {"", "ai.onnx", *(node.domain for node in model.graph.node)}
          for entry in [entry for entry in model.opset_import if entry.domain not in used]:
              model.opset_import.remove(entry)
          onnx.save(model, "model_fixed.onnx")
        language: python
        basis: tested
examples:
  fires:
    - log: "Opset 21 is under development and support for this is limited. Current official support for domain ai.onnx is till opset 19."
      line: 1
      says: "= (18, 8)"
    - log: "Opset 16 is under development and support for this is limited. Current official support for domain ai.onnx is till opset 13."
      line: 1
      says: "= (11, 7)"
    - log: "Opset 5 is under development and support for this is limited. Current official support for domain ai.onnx.ml is till opset 3."
      line: 1
      says: drop the domains
      omits: convert_version
  silent:
    - log: "Unsupported model IR version: 10, max supported IR version: 9"
