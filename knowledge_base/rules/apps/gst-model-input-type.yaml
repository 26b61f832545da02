summary: edgeai-gst-apps cannot make the model's input type
title: edgeai-gst-apps cannot make an input of the model's element type
severity: error
when:
  failure: model_input_type_refused
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the model's input is float16, float64, int64 or bool
    confidence: likely
    because: the pre-processing writes only float32, and integers of 8, 16 or 32 bits
    fixes:
      - {action: "export the model with a float32 or uint8 input, and compile it again", basis: inferred}
examples:
  fires:
    - {log: "[ERROR] Unsupported data type for input tensor", line: 1}
  silent:
    - log: "[UTILS] [lanes] Time for 'dl-inference':  8.10 ms (avg  8.02 ms)"
