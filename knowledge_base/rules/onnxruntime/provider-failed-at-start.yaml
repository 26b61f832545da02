summary: the TIDL provider fails as it starts, and ONNX Runtime falls back to the CPU
title: the TIDL provider could not start, so ONNX Runtime ran the model on the CPU
title_if:
  - {if: compiling, title: "the TIDL provider could not start, so ONNX Runtime ran on the CPU and compiled nothing"}
about: |
  When a provider raises an error as the session is created, ONNX Runtime prints it after `EP Error`, and creates the
  session again with the CPU alone. The script then continues, and can exit with status 0.
tags: [cpu-fallback]
severity: warning
severity_if: {error: compiling}
tells: symptom
general: true
when:
  fault: provider_error
  abandoned: {kind: provider_abandoned, cite: false}
causes:
  - summary: the TIDL provider could not use its options, its artifacts or its library
    confidence: possible
    because: the provider reads all three as it starts, and the text after `EP Error` is the error that it raised
    fixes:
      - use: pass-only-required-options
collect:
  - use: keep-native-output
  - use: doctor-on-host
  - use: doctor-on-board
examples:
  fires:
    - log: |
        EP Error basic_string::_M_construct null not valid
         when using ['TIDLExecutionProvider', 'CPUExecutionProvider']
        Falling back to ['CPUExecutionProvider'] and retrying.
      line: 1
      says: "warning: the TIDL provider could not start"
    - log: "EP Error map::at when using ['TIDLCompilationProvider', 'CPUExecutionProvider']"
      line: 1
      says: ["error: the TIDL provider", compiled nothing]
  silent:
    - log: "EP Error map::at when using ['CUDAExecutionProvider', 'CPUExecutionProvider']"
