summary: the model's opset is too new for this ONNX Runtime
title: the model's opset is newer than this ONNX Runtime can load
title_if:
  - if: other_domain
    title: the model's opset for the domain `{{ fault.domain }}` is newer than this ONNX Runtime can load
  - if: fault.opset and fault.limit
    title: the model has opset {{ fault.opset }}, but this ONNX Runtime loads only up to opset {{ fault.limit }}
about: |
  TI validates opset 11 with ONNX Runtime 1.7 (up to SDK 9.0), opset 18 with 1.14 and 1.15, and opset 21 with 1.23 (from
  SDK 11.2.1). That can be less than the runtime loads. Do not upgrade `onnxruntime` from PyPI, because that build has
  no TIDL provider.
severity: error
severity_if: {warning: only_warned}
when:
  fault: opset_too_new
also:
  only_warned: {kind: opset_too_new, within: ort_warning, where: {opset: {same_as: fault.opset}}, cite: false}
let:
  other_domain: fault.domain and fault.domain != "ai.onnx"
  by_limit: ref.onnx.runtimes | selectattr("loads_opset", "le", fault.limit or 0) | list | last
  opset: "[highest_opset, by_limit.opset] | select | min or ref.onnx.runtimes[0].opset"
  ir_version: "[highest_ir, by_limit.ir] | select | min or ref.onnx.runtimes[0].ir"
explains: [model_too_new, {kind: aftermath, origin: other}]
causes:
  - summary: the model was exported with the exporter's default opset, which is newer than TI's ONNX Runtime
    confidence: possible
    if: not other_domain
    because: each SDK has one fixed version of ONNX Runtime, and exporters move to new opsets sooner
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          export the model again with opset {{ opset }} or lower (`opset_version` in PyTorch). Keep TI's `onnxruntime`,
          because the one on PyPI has no TIDL provider
        basis: inferred
      - action: >-
          if the model computes a LayerNorm from ReduceMean nodes, export it with opset 17. The importer of tools
          `11_02_04_00` aborts on that pattern at opset 18
        if: opset >= 18
        basis: reproduced
      - action: >-
          if you cannot export the model again, convert the file with a recent `onnx` package. The conversion stops at
          any operator that it cannot convert
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx.version_converter
          opset, ir_version = {{ opset }}, {{ ir_version }}
          model = onnx.version_converter.convert_version(onnx.load({{ model_path }}), opset)
          model.ir_version = ir_version
          onnx.save(model, {{ fixed_model_path }})
        language: python
        basis: tested
  - summary: the exporter declared the domain `{{ fault.domain }}` in the model, perhaps without using it
    confidence: possible
    if: other_domain
    because: ONNX Runtime checks the version of every domain that the file lists
    fixes:
      - action: save a copy of the model without the domains that no node uses
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx
          model = onnx.load({{ model_path }})
          used = {"", "ai.onnx", *(node.domain for node in model.graph.node)}
          for entry in [entry for entry in model.opset_import if entry.domain not in used]:
              model.opset_import.remove(entry)
          onnx.save(model, {{ fixed_model_path }})
        language: python
        basis: tested
examples:
  fires:
    - log: "Opset 21 is under development and support for this is limited. Current official support for domain ai.onnx is till opset 19."
      line: 1
      says: ["= 18, 8", opset 17]
    - log: "Opset 24 is under development and support for this is limited. Current official support for domain ai.onnx is till opset 23."
      line: 1
      says: "= 21, 10"
    - log: "[W:onnxruntime:, model_load_utils.h:57 ValidateOpsetForDomain] Opset 16 is under development and support for this is limited. Current official support for domain ai.onnx is till opset 13."
      line: 1
      says: ["warning: the model has opset 16", "= 11, 7"]
      omits: opset 17
    - log: "Opset 5 is under development and support for this is limited. Current official support for domain ai.onnx.ml is till opset 3."
      line: 1
      says: without the domains
      omits: convert_version
  silent:
    - log: "Unsupported model IR version: 10, max supported IR version: 9"
