summary: the TIDL provider's name is misspelt
title: ONNX Runtime has no provider called `{{ asked.provider }}`, so TIDL was not used
tags: [cpu-fallback]
severity: warning
severity_if: {error: raised or compiling}
when:
  asked:
    kind: provider_unavailable
    where: {provider: {contains: tidl, not: [TIDLCompilationProvider, TIDLExecutionProvider]}}
also:
  raised: {kind: provider_unavailable, within: python_exception, cite: false}
let:
  compiling: '"compil" in asked.provider | lower'
explains: [run_exited, artifacts_not_compiled, benchmark_method_missing]
subjects: asked.provider
causes:
  - summary: the script spells the provider's name differently from TI's build
    confidence: certain
    because: ONNX Runtime compares the names exactly, capital letters included
    fixes:
      - action: ask ONNX Runtime for `TIDLCompilationProvider` when you compile
        if: compiling
        snippet: providers = ["TIDLCompilationProvider", "CPUExecutionProvider"]
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
      - action: ask ONNX Runtime for `TIDLExecutionProvider` to run inference (and for `TIDLCompilationProvider` to compile)
        if: not compiling
        snippet: providers = ["TIDLExecutionProvider", "CPUExecutionProvider"]
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
  - summary: the installed onnxruntime is also not TI's `onnxruntime-tidl`
    confidence: certain
    if: asked.available and "TIDL" not in asked.available
    because: the list of available providers has no TIDL provider
    fixes:
      - {use: install-ti-runtime, if: host != "board"}
      - {use: use-image-runtime, if: host != "pc"}
examples:
  fires:
    - log: "RuntimeError: Unknown Provider Type: TidlExecutionProvider"
      line: 1
      says: "error: ONNX Runtime has no provider"
    - log: "UserWarning: Specified provider 'TIDLCompilerProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
      line: 1
      says: ["\"TIDLCompilationProvider\"", "is also not"]
  silent:
    - log: "RuntimeError: Unknown Provider Type: TIDLExecutionProvider"
