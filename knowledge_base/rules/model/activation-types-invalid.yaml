summary: an activation has no table for its input and output types
title: TIDL has no look-up table for an activation from element type {{ fault.in_type }} to {{ fault.out_type }}
severity: error
when:
  fault: activation_types_invalid
explains: [aftermath]
causes:
  - summary: mixed precision changes the bit depth across a non-linear activation, such as Sigmoid or Tanh
    confidence: possible
    because: TIDL runs these activations from a look-up table, which exists only for some pairs of types
    fixes:
      - action: >-
          compile once without mixed precision; if that works, list both the activation and the layer before it as
          16-bit, or neither of them
        snippet: |
          options.pop("advanced_options:output_feature_16bit_names_list", None)
          options.pop("advanced_options:params_16bit_names_list", None)
          options.pop("advanced_options:mixed_precision_factor", None)
        language: python
        if: takes_options
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Invalid Data type  [IN, OUT] = [1, 3] supplied for activation Method  = 5 -- [tidl_lut.cpp, 77]"
      line: 1
      says: from element type 1 to 3
  silent:
    - log: "mixed_precision_factor = 1.200000"
