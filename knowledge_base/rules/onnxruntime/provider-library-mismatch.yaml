summary: ONNX Runtime and the TIDL library that it loads do not match
title: this ONNX Runtime does not match the TIDL library that it loaded
about: |
  TI's ONNX Runtime loads `libtidl_onnxrt_EP.so` for inference, or `tidl_model_import_onnx.so` for a compile, and looks
  up the functions of that library by name. These functions change between releases.
tags: [cpu-fallback]
severity: error
severity_if: {warning: 'fell_back_to_cpu and mode == "inference"'}
when:
  fault:
    - provider_function_missing
    - provider_function_unexpected
    - {kind: provider_refused, where: {check: {present: true}}}
explains: [aftermath, provider_error]
causes:
  - summary: the `onnxruntime` package and the TIDL libraries are from different releases
    confidence: likely
    evidence:
      - {if: fault.kind == "provider_refused", because: the TIDL library refused this version of ONNX Runtime}
      - if: fault.kind == "provider_function_missing"
        because: the TIDL library lacks a function that ONNX Runtime needs
      - {if: fault.kind == "provider_function_unexpected", because: the TIDL library for inference was asked to compile}
    fixes:
      - action: >-
          replace `onnxruntime`, `libtidl_onnxrt_EP.so` and the C7x firmware together with those of one release, and
          reboot. Use the SDK's own image, or TI's `update_target.sh` (in `scripts/setup` from tools 11.2) if it
          supports your SDK
        applies: {host: board}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md
      - use: run-setup-script
        with: {purpose: "in a new virtual environment, get ONNX Runtime and the TIDL tools of the same release"}
        applies: {host: pc}
        basis: inferred
collect:
  - action: see which ONNX Runtime is installed, and which copies of the TIDL library it can find
    snippet: |
      python3 -m pip list | grep -i onnxruntime
      find /usr/lib $(echo "$LD_LIBRARY_PATH" | tr : ' ') -name 'libtidl_onnxrt_EP.so*' -ls
examples:
  fires:
    - log: "Could not load function from share object file"
      line: 1
      says: [lacks a function, update_target.sh]
    - log: "TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false. Version compatibility check failed."
      line: 1
      says: refused this version
  silent:
    - log: "TidlExecutionProvider(const onnxruntime::TidlExecutionProviderInfo&) status == true was false."
