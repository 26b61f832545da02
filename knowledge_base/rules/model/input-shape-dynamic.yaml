summary: the stand-alone importer finds an input without a fixed shape
title: the model's input `{{ input.tensor }}` has no fixed shape, so the importer cannot import it
severity: error
when:
  input: input_shape_unknown
explains: [aftermath, import_error, weights_random]  # Without a number of channels, no weights fit.
causes:
  - summary: the input has a dynamic axis, such as a symbolic batch size, or no shape at all
    confidence: certain
    because: TIDL plans its memory when it compiles, so it needs a number for every dimension
    fixes:
      - {use: make-shapes-static, basis: inferred}
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: Onnx graph have dynamic/unknown input shape for input frames -- [tidl_onnxImport.cpp, 6800]"
      line: 1
      says: "`frames`"
  silent:
    - log: "Current ONNX OpSet version   : 17"
