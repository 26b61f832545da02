summary: the batch is too large for the model's feature maps
title: TIDL cannot process a batch with feature maps this large
title_if:
  - if: limit.batch
    title: TIDL cannot process a batch of {{ limit.batch }} with feature maps this large
severity: error
when:
  limit: batch_too_large
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: one C7x can process a batch only when the feature maps are small
    confidence: certain
    because: the compiler refuses this batch size at this resolution
    fixes:
      - action: export the model with batch size 1, and run it once for each frame
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/multi_c7x.md
      - action: if the input's batch size is already 1, look for a Reshape that moves data into the first axis
        basis: inferred
      - action: to keep the batch, spread it over the C7x cores; the batch size must be a multiple of `num_cores`
        snippet: |
          options["advanced_options:inference_mode"] = 1
          options["advanced_options:num_cores"] = 2
        language: python
        if: takes_options
        applies: {sdk: ">=9.0", soc: [j784s4, j742s2, j722s]}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/multi_c7x.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Batch size of 6 is not supported for your network configuration, please reduce the batch size. Aborting"
      line: 1
      soc: am62a
      says: a batch of 6
      omits: num_cores
    - log: Batch processing is not supported with large feature map case
      line: 1
      says: batch size 1
  silent:
    - log: "[TIDL Import]  WARNING: Invalid batch mode 2 given. Defaulting to 0."
