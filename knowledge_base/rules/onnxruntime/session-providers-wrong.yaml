summary: the session's providers are missing, or do not match their options
title: >-
  `InferenceSession` {% if fault.kind == "providers_not_given" %}was not told which providers to use{% else %}needs one
  dictionary of options for each provider{% endif %}
severity: error
when:
  fault: [providers_not_given, provider_options_miscounted]
if: tidl_ran or in_ti_script or "TIDL" in fault.text
explains: [aftermath]
causes:
  - summary: the call does not list the providers and their options in pairs
    confidence: certain
    because: >-
      {% if fault.kind == "providers_not_given" %}a build with several providers does not choose among them, even to run
      on the CPU{% else %}the CPU provider needs an entry too, though an empty one{% endif %}
    fixes:
      - action: pass both lists; for a run without TIDL, pass only `providers=["CPUExecutionProvider"]`
        snippet: |
          providers = ["TIDLExecutionProvider", "CPUExecutionProvider"]  # TIDLCompilationProvider to compile
          session = onnxruntime.InferenceSession("model.onnx", providers=providers, provider_options=[options, {}])
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
examples:
  fires:
    - log: "ValueError: This ORT build has ['TIDLExecutionProvider', 'CPUExecutionProvider'] enabled. Since ORT 1.9, you are required to explicitly set the providers parameter"
      line: 1
      says: was not told
    - log: |
        File "/srv/tidl/compile.py", line 31, in <module>
        ValueError: 'providers' and 'provider_options' should be the same length if both are given.
      line: 2
      says: "[options, {}]"
  silent:
    - log: "ValueError: This ORT build has ['CUDAExecutionProvider', 'CPUExecutionProvider'] enabled. Since ORT 1.9, you are required to explicitly set the providers parameter"
