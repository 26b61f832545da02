summary: TI's C++ example cannot handle the model's inputs or outputs
title: TI's C++ example cannot handle the number or the data type of this model's inputs or outputs
severity: error
when:
  limit: {kind: cpp_model_unsupported, within: gst_app_error}
explains: [gst_app_error, cpp_model_unsupported, aftermath]
causes:
  - summary: the example's own pre-processing or post-processing does not fit the model
    confidence: likely
    because: the example handles only image models with one input and a few data types. TIDL itself has no such limit
    fixes:
      - action: >-
          change the example where it printed the error, so that it fills each input and reads each output with the
          model's own data type
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/tree/11_00_06_00/examples/osrt_cpp
examples:
  fires:
    - log: "[09:14:02.000.000412]:ERROR:[runInference:0512] out tensor data type not supported 6"
      line: 1
      omits: video
  silent:
    - log: cannot handle input type 7 yet
