summary: TFLite cannot create the TIDL delegate
title: TFLite could not create the TIDL delegate from `{{ failure.library }}`
severity: error
tells: symptom
general: true
when:
  failure: {kind: tflite_delegate_not_loaded, where: {library: {contains: tidl}}}
explains: [aftermath]
causes:
  - summary: the delegate refused its options
    confidence: possible
    because: Python raises this when the library loads but returns no delegate; any reason is printed next to it
    fixes:
      - action: >-
          try with only `artifacts_folder` (and `tidl_tools_path` for a compile), both absolute paths of folders that
          exist, then add the other options back one by one
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
collect:
  - use: run-under-tidldiag
examples:
  fires:
    - {log: "ValueError: Failed to load delegate from /ws/tidl_tools/tidl_model_import_tflite.so", line: 1}
  silent:
    - log: "ValueError: Failed to load delegate from libedgetpu.so.1"
