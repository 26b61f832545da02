summary: TFLite cannot create the TIDL delegate
title: TFLite could not create the TIDL delegate from `{{ failure.library }}`
severity: error
tells: symptom
general: true
when:
  failure: {kind: tflite_delegate_not_loaded, where: {library: {contains: tidl}}}
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the TIDL delegate refused the options that were given to `load_delegate`
    confidence: possible
    because: TFLite raises this error when the library loads but returns no delegate
    fixes:
      - use: pass-only-required-options
collect:
  - use: keep-native-output
examples:
  fires:
    - {log: "ValueError: Failed to load delegate from /ws/tidl_tools/tidl_model_import_tflite.so", line: 1}
  silent:
    - log: "ValueError: Failed to load delegate from libedgetpu.so.1"
