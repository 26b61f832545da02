summary: the TIDL provider's name is misspelt
title: ONNX Runtime has no provider called `{{ asked.provider }}`, so TIDL was not used
tags: [cpu-fallback]
severity: warning
severity_if: {error: raised or "compil" in asked.provider | lower}
when:
  asked:
    kind: provider_unavailable
    where: {provider: {contains: tidl, not: [TIDLCompilationProvider, TIDLExecutionProvider]}}
also:
  raised: {kind: provider_unavailable, within: python_exception, cite: false}
explains: [aftermath]
subjects: asked.provider
causes:
  - summary: the name is not spelt as TI's build spells it
    confidence: certain
    because: names are matched exactly, capitals included
    fixes:
      - action: ask for `TIDLCompilationProvider` to compile, and `TIDLExecutionProvider` to infer
        snippet: |
          {% if "compil" in asked.provider | lower %}
          providers = ["TIDLCompilationProvider", "CPUExecutionProvider"]
          {% else %}
          providers = ["TIDLExecutionProvider", "CPUExecutionProvider"]
          {% endif %}
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
      - action: install TI's `onnxruntime-tidl` as well, because this build lists no TIDL provider
        if: asked.available and "TIDL" not in asked.available
        basis: inferred
examples:
  fires:
    - log: "RuntimeError: Unknown Provider Type: TidlExecutionProvider"
      line: 1
      says: "error: ONNX Runtime has no provider"
  silent:
    - log: "RuntimeError: Unknown Provider Type: TIDLExecutionProvider"
