summary: the batch size does not go with the model or the inference mode
title: "TIDL's importer does not accept the batch size with these settings"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: batch-or-multicore}}
explains: [aftermath]
causes:
  - summary: the model's batch size, `inference_mode` and `num_cores` do not go together
    confidence: possible
    because: "the importer says which combination it refuses: `{{ fault.statement }}`"
    fixes:
      - action: export the model with batch size 1, and compile it for one core in the default mode
        snippet: |
          options["advanced_options:inference_mode"] = 0
          options["advanced_options:num_cores"] = 1
        language: python
        if: takes_options and sdk_may_be(">=9.0")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_multi_c7x.md
      - {action: export the model with batch size 1, if: not sdk_may_be(">=9.0"), basis: inferred}
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: A batch of 3 cannot be shared by 2 cores -- [tidl_import_common.cpp, 410]
      line: 1
      says: "batch size 1"
    - log: |
        [TIDL Import]  ERROR: A batch of 3 cannot be shared by 2 cores
      line: 1
      says: batch size 1
      sdk: "8.6"
  silent:
    - log: |
        [TIDL Import]  ERROR: BatchNorm 7 is jammed -- [tidl_import_common.cpp, 410]
