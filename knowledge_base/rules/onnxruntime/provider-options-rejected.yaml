summary: the TIDL provider rejects its options
title: >-
  the TIDL provider rejected its options{% if fell_back %}, so ONNX Runtime fell back to the
  CPU{% endif %}
about: |
  `status == true was false` in the provider's constructor means that TIDL refused the provider options. TIDL prints
  which one on the process's standard output, often with no line break, where a notebook or a crash can lose it.
tags: [cpu-fallback]
severity: error
severity_if: {warning: 'fell_back and mode != "compile"'}
tells: symptom
when:
  fault: {kind: provider_refused, where: {check: {present: false}}}
also:
  retry: {kind: provider_retried_on_cpu, after: fault, near: 12, cite: false}
let:
  fell_back: retry or "EP Error" in fault.text
if: tidl_ran or ".cc:" not in fault.text
explains: [aftermath]
causes:
  - summary: "`artifacts_folder` is unset, or is not a usable folder"
    confidence: possible
    because: >-
      the provider refuses to start without it{% if mode != "inference" %}; for a compile it must exist and be empty{%
      endif %}
    fixes:
      - action: give the absolute path of an empty folder to compile, and of the one with `allowedNode.txt` to infer
        snippet: options["artifacts_folder"] = os.path.abspath("artifacts")
        language: python
        basis: inferred
  - summary: the C++ program did not initialise its `c_api_tidl_options`
    confidence: possible
    if: 'not fell_back and "RuntimeError" not in fault.text and mode != "compile"'
    because: every field is passed on, so an unset priority or core number is whatever the memory held
    fixes:
      - action: set the defaults first, then the folder
        snippet: |
          c_api_tidl_options options;
          OrtSessionsOptionsSetDefault_Tidl(&options);
          strcpy(options.artifacts_folder, "/absolute/path/to/artifacts");
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_cpp/ort/onnx_main.cpp
  - summary: another option has a value that this release or SoC does not take
    confidence: possible
    because: multi-core options on a SoC with one C7x, for instance, are refused in the same way
    fixes:
      - action: pass only `artifacts_folder`, and `tidl_tools_path` for a compile; then add the others one at a time
        basis: inferred
collect:
  - action: run it from a terminal, not a notebook, so that TIDL's own line about the option is kept
    snippet: tidldiag run --save tidl.log -- ./your_application
examples:
  fires:
    - log: |
        terminate called after throwing an instance of 'Ort::Exception'
          what():  tidl_execution_provider.cc:94 TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false.
      line: 2
      says: ["error: the TIDL provider", OrtSessionsOptionsSetDefault_Tidl]
    - log: |
        EP Error tidl_execution_provider.cc:94 TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false.
         when using ['TIDLExecutionProvider', 'CPUExecutionProvider']
        Falling back to ['CPUExecutionProvider'] and retrying.
      line: 1
      says: ["warning: the TIDL provider", fell back to the CPU]
    - log: |
        EP Error tidl_execution_provider.cc:94 TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false.
         when using ['TIDLCompilationProvider', 'CPUExecutionProvider']
        Falling back to ['CPUExecutionProvider'] and retrying.
      line: 1
      says: "error: the TIDL provider"
  silent:
    - log: "status == true was false. Version compatibility check failed."
