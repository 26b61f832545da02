summary: the TIDL provider rejects its options
title: the TIDL provider rejected its options
title_if:
  - {if: fell_back_to_cpu, title: "the TIDL provider rejected its options, so ONNX Runtime fell back to the CPU"}
about: |
  `status == true was false` in the constructor of the TIDL provider means that TIDL refused the provider options. TIDL
  names the option on the standard output of the process, often without a line break, so a notebook or a crash can lose
  that line.
tags: [cpu-fallback]
severity: error
severity_if: {warning: fell_back_to_cpu and not compiling}
tells: symptom
when:
  fault: {kind: provider_refused, where: {check: {present: false}}}
also:
  from_python: {kind: provider_refused, within: [python_exception, provider_error], cite: false}
  # TIDL's provider names itself in such an exception, which gives the line the origin `tidl`.
  from_other_code:
    {kind: provider_refused, origin: runtime, within: [ort_error, python_exception, cpp_exception], cite: false}
if: tidl_involved or not from_other_code
unless:
  # The provider's later checks start with the same words.
  - {kind: [supported_nodes_unknown, boundary_type_unsupported, boundary_rank_unsupported], after: fault, near: 1}
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the option `artifacts_folder` is not set, or does not name a usable folder
    confidence: possible
    because: the TIDL provider does not start without this folder
    fixes:
      - use: name-the-artifacts-folder
        if: not compiling
        applies: {mode: inference}
      - use: fresh-artifacts-folder
        applies: {mode: compile}
  - summary: the C++ program did not initialize its `c_api_tidl_options`
    confidence: possible
    if: not (from_python or fell_back_to_cpu or compiling)
    because: every field is passed to TIDL, so a priority or core number that was never set has a random value
    fixes:
      - action: >-
          with TI's ONNX Runtime up to 1.15, fill the options with their defaults, and then set the artifacts folder
        if: onnxruntime_version != "1.23.0"
        snippet: |
          c_api_tidl_options options;
          OrtSessionsOptionsSetDefault_Tidl(&options);
          strcpy(options.artifacts_folder, "/absolute/path/to/artifacts");
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_cpp/ort/onnx_main.cpp
      - action: with TI's ONNX Runtime 1.23 (from SDK 11.2.1), initialize the options, and then set each option by name
        if: sdk_may_be(">=11.2") and onnxruntime_version != "1.15.0"
        snippet: |
          c_api_tidl_options options;
          OrtSessionOptionsInitialize_Tidl(&options);
          OrtSessionOptionsSet_Tidl(&options, "artifacts_folder", "/absolute/path/to/artifacts");
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/4ccf3d6/runtimes/tidl_wrapper/cpp/onnxrt/onnxrt_wrapper.cpp
  - summary: another option has a value that this release or SoC does not accept
    confidence: possible
    because: for example, multi-core options on a SoC with one C7x give the same error
    fixes:
      - use: pass-only-required-options
collect:
  - use: keep-native-output
    snippet: tidldiag run --save tidl.log -- ./your_application
examples:
  fires:
    - log: |
        terminate called after throwing an instance of 'Ort::Exception'
          what():  tidl_execution_provider.cc:94 TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false.
      line: 2
      says: ["error: the TIDL provider", OrtSessionsOptionsSetDefault_Tidl]
    - log: "tidl_execution_provider.cc:94 TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false."
      line: 1
      sdk: "11.2.1"
      says: OrtSessionOptionsInitialize_Tidl
      omits: SetDefault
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
