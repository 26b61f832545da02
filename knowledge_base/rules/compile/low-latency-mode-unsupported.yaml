summary: the network cannot be split across C7x cores
title: this network cannot be split across C7x cores with `inference_mode` 2 (low latency)
severity: error
when:
  refusal: low_latency_mode_refused
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: low-latency mode needs on-the-fly (OTF) padding, which this network cannot use
    confidence: certain
    because: the compiler says so, and asks for `inference_mode` 0
    fixes:
      - action: compile the model for one core
        snippet: |
          options["advanced_options:inference_mode"] = 0
          options["advanced_options:num_cores"] = 1
        language: python
        variants:
          - {if: not takes_options, snippet: "# In the import configuration, set inferenceMode to 0 and numCores to 1."}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/multi_c7x.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: This network does not support OTF Padding, hence cannot be run with Inference Mode 2."
      line: 1
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  ERROR: This network does not support OTF Padding
      line: 2
      says: "numCores"
  silent:
    - log: Running with OTF buffer optimizations
