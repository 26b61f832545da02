summary: the options say that the model is already quantized, but it lacks ranges
title: TIDL was told that the model is already quantized, but the model does not give a range for every layer
severity: error
when:
  failure: ranges_not_supplied
explains: [aftermath, import_error]
causes:
  - summary: "`quantization_scale_type` is 3, which is only for a fully quantized TFLite model"
    confidence: likely
    because: with that setting TIDL takes every range from the model, and does not calibrate
    fixes:
      - action: for a float model, set `quantization_scale_type` to 0, so that TIDL calibrates it
        if: not standalone_import
        snippet: options["advanced_options:quantization_scale_type"] = 0
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: for a float model, leave `quantizationStyle` out of the import configuration, so that TIDL calibrates it
        if: not compiled_through_runtime
        basis: inferred
      - action: >-
          for a quantized TFLite model, convert it again with full integer quantization, so that no layer stays in float
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [QUANTIZATION] ERROR: Import Error: Model with all ranges not supplied, Aborting"
      line: 1
      says: quantization_scale_type"] = 0
  silent:
    - log: "[TIDL Import] [QUANTIZATION] WARNING: Range not supplied for layer - TIDL_PoolingLayer - pool, running calibration"
