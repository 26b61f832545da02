summary: "`param.yaml` and the model give different input sizes to TI's C++ example"
title: >-
  `param.yaml` sets the input's {{ clash.dimension }} to {{ clash.configured }}, but TI's C++ example finds
  {{ clash.actual }} in the model
severity: error
when:
  clash: cpp_input_size_differs
explains: [gst_app_error, cpp_input_size_differs, aftermath]
causes:
  - summary: the `preprocess` section of `param.yaml` does not describe this model
    confidence: likely
    because: the example compares the crop size and the data layout in that file with the model's input
    fixes:
      - action: >-
          in the `param.yaml` of the model's artifacts folder, set `crop` and `resize` to the model's input size, and
          `data_layout` to the model's layout (`NCHW` or `NHWC`)
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/tree/11_00_06_00/examples/osrt_cpp
examples:
  fires:
    - log: "[09:14:02.000.000412]:ERROR:[runInference:0420] missmatch in YAML parsed wanted height:224 and model:320"
      line: 1
      says: height to 224
      omits: video
  silent:
    - log: "[09:14:02.000.000412]:INFO:[runInference:0420] height:224"
