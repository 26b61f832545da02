summary: the session is given no providers, or not one set of options for each
title: "`InferenceSession` needs one dictionary of options for each provider"
title_if:
  - {if: not_given, title: "`InferenceSession` was not told which providers to use"}
severity: error
when:
  fault: [providers_not_given, provider_options_miscounted]
let:
  not_given: fault.kind == "providers_not_given"
if: tidl_involved or "TIDL" in (fault.available or "")
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the call to `InferenceSession` does not list the providers, each with its options
    confidence: certain
    evidence:
      - {if: not_given, because: "a build with several providers does not choose one itself, even to run on the CPU"}
      - {if: not not_given, because: "the CPU provider needs an entry in `provider_options` too, even an empty one"}
    fixes:
      - action: >-
          pass the list of providers and the list of their options. To run without TIDL, pass only
          `providers=["CPUExecutionProvider"]`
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
