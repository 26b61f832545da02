summary: 32-bit artifacts run only on a PC
title: "`tensor_bits` is 32, so these artifacts run on a PC but not on the board"
severity: warning
when:
  bits: [float_compile, {kind: option, where: {name: tidl_tensor_bits, value: ["32", 32]}}]
causes:
  - summary: the model is compiled in floating point
    confidence: certain
    because: that mode is for checking accuracy in host emulation; if you are doing so, nothing is wrong
    fixes:
      - action: for the board, compile with `tensor_bits` 8, or with 16 if 8 bits lose too much accuracy
        snippet: options["tensor_bits"] = 8
        variants:
          - {if: not takes_options, snippet: "# In the import configuration, set numParamBits and numFeatureBits to 8."}
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Compiling for floating point - target execution is not supported for 32 bit compilation"
      line: 1
    - log: tidl_tensor_bits = 32
      line: 1
  silent:
    - log: tidl_tensor_bits = 16
