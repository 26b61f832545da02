summary: ONNX Runtime and the TIDL library do not belong together
title: ONNX Runtime and the TIDL library that it loaded do not belong together
about: |
  TI's ONNX Runtime loads `libtidl_onnxrt_EP.so` for inference, or `tidl_model_import_onnx.so` for a compile, and looks
  up its functions by name. That interface changes between releases.
tags: [cpu-fallback]
severity: error
severity_if: {warning: 'fell_back and mode == "inference"'}
when:
  fault:
    - provider_function_missing
    - provider_function_unexpected
    - {kind: provider_refused, where: {check: {present: true}}}
also:
  retry: {kind: provider_retried_on_cpu, after: fault, near: 12, cite: false}
let:
  fell_back: retry or "EP Error" in fault.text
explains: [aftermath]
causes:
  - summary: the onnxruntime package and the TIDL libraries are from different releases
    confidence: likely
    because: >-
      {% if fault.kind == "provider_refused" %}the library refused this version of ONNX Runtime
      {% elif fault.kind == "provider_function_missing" %}the library lacks a function that ONNX Runtime needs
      {% else %}the library for inference was asked to compile{% endif %}
    fixes:
      - action: >-
          install onnxruntime, `libtidl_onnxrt_EP.so` and the firmware from the same release, not one of them alone: use
          the SDK's own image, or TI's `update_target.sh` where it covers your SDK, and reboot
        applies: {host: board}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/update_target.md
      - action: >-
          run the set-up script of one edgeai-tidl-tools tag in a new virtual environment, and point `TIDL_TOOLS_PATH`
          and `LD_LIBRARY_PATH` at its `tidl_tools` only
        applies: {host: pc}
        basis: inferred
collect:
  - action: see which runtime is installed, and which copies of the library it can find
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
