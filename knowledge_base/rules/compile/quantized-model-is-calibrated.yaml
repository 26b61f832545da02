summary: a quantized model lacks some ranges, so TIDL calibrates it
title: the quantized model gives no range for {{ layers | map(attribute="node") | code | listing(3) }}, so TIDL calibrates it
severity: warning
subjects: layers | map(attribute="op") | distinct
when:
  layers: {kind: range_missing, all: true}
unless: [ranges_not_supplied]
causes:
  - summary: the model is not quantized at all, but `preQuantizedModel` is 1
    confidence: likely
    if: standalone_import and "Convolution" in layers | map(attribute="op") | join
    because: even a convolution has no range, and a quantizer gives one to each of them
    fixes:
      - {action: "for a float model, leave `preQuantizedModel` out of the import configuration", basis: reproduced}
  - summary: the model is not quantized at all, but `advanced_options:prequantized_model` is 1
    confidence: likely
    if: takes_options and may_be_onnx and "Convolution" in layers | map(attribute="op") | join
    because: even a convolution has no range, and a quantizer gives one to each of them
    fixes:
      - action: for a float model, turn the option off, and calibrate with real frames
        snippet: options["advanced_options:prequantized_model"] = 0
        language: python
        basis: reproduced
  - summary: the outputs of these layers were not quantized when the model was exported
    confidence: likely
    because: >-
      TIDL takes a quantized model's ranges as they are only if every layer has one. Otherwise the result depends on the
      calibration frames
    fixes:
      - action: quantize the model again so that each of these layers has a QuantizeLinear node after its output
        basis: inferred
      - action: until then, give the compile real input frames for calibration, and not zeros or random data
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [QUANTIZATION] WARNING: Range not supplied for layer - TIDL_PoolingLayer - neck/pool, running calibration"
      line: 1
      says: ["warning: the quantized model gives no range for `neck/pool`", QuantizeLinear]
    - log: "[TIDL Import] [QUANTIZATION] WARNING: Range not supplied for layer - TIDL_ConvolutionLayer - stem, running calibration"
      line: 1
      says: [not quantized at all, '"] = 0']
    - log: |
        TF Model (Proto) File  : net.pb
        [TIDL Import] [QUANTIZATION] WARNING: Range not supplied for layer - TIDL_ConvolutionLayer - stem, running calibration
      line: 2
      says: preQuantizedModel
      first: false
  silent:
    - log: |
        [TIDL Import] [QUANTIZATION] WARNING: Range not supplied for layer - TIDL_PoolingLayer - pool, running calibration
        [TIDL Import] [QUANTIZATION] ERROR: Import Error: Model with all ranges not supplied, Aborting
