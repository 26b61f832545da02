summary: the model runs without an error, but its results are wrong or less accurate
aliases: [inaccurate, wrong results, wrong result, wrong output, wrong outputs, bad results, garbage, no detections,
          poor accuracy, low accuracy, accuracy drop, accuracy loss]
about: >-
  Steps 1 to 4 find where the results go wrong, so stop at the first of them that gives a wrong result. Steps 5 to 7
  reduce the loss from quantization, and steps 8 and 9 find the first bad layer. Use the same real input throughout, and
  compile into a new folder each time. In the Python snippets, `options` holds your TIDL options, and `feed` the inputs.
steps:
  - action: >-
      Check the log of the compile and of the run. TIDL can print an error, carry on, and return zeros or random values.
    snippet: tidldiag run -- python3 your_script.py
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
  - action: >-
      Run the model without TIDL, and keep its outputs as the reference. If they are wrong, the fault is in the model or
      in the pre-processing. Compare the mean, the scale, the colour order and the resizing with those of the training.
    snippet: |
      import onnxruntime
      reference = onnxruntime.InferenceSession("model.onnx", providers=["CPUExecutionProvider"]).run(None, feed)
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      Compile with 32 bits, and run in host emulation on the PC. Such artifacts do not run on the board. If the results
      are wrong, the fault is in TIDL's import or reference code, and not in the quantization. Go to step 8.
    snippet: options["tensor_bits"] = 32
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      Compile with 8 bits, and run on the PC. If the results are wrong, the quantization is at fault, so go to step 5.
      If they are right on the PC, and the same artifacts are wrong on the board, go to step 9.
    snippet: options["tensor_bits"] = 8
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      Calibrate with more frames. They must be real images, pre-processed as for inference, and you must feed at least
      as many as you set. TI's `onnxrt_ep.py` uses only 2. On any SoC but TDA4VM, also try asymmetric quantization, if
      your release has it, and keep it only if the accuracy improves. It needs the conversion layers of the last line,
      or it damages the last layer.
    snippet: |
      options["accuracy_level"] = 1
      options["advanced_options:calibration_frames"] = 50
      options["advanced_options:calibration_iterations"] = 50
      options["advanced_options:quantization_scale_type"] = 4  # not on TDA4VM
      options["advanced_options:add_data_convert_ops"] = 3
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization.md
  - action: >-
      Compile with 16 bits. If that is accurate but too slow, go back to 8 bits, and raise only some layers to 16. For a
      detector or another regression model, start with the first and the last convolutions. Or set
      `advanced_options:mixed_precision_factor` to 1.2, which lets TIDL choose the layers and makes inference up to 20%
      slower. The list takes the tensor names in the last column of `tempDir/*layer_info.txt`, and not node names.
    snippet: |
      options["tensor_bits"] = 16
      # or, with 8 bits:
      # options["advanced_options:output_feature_16bit_names_list"] = "first_output, last_output"
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization.md
  - action: >-
      If the loss is still too large, train the model again with a weight decay near 1e-4 and a BatchNorm after every
      depthwise convolution. Or train it with quantization, export it as an ONNX QDQ model, and set
      `advanced_options:prequantized_model` to 1.
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization.md
  - action: >-
      To find the first bad layer, run one input with `debug_level` 4. TIDL writes each layer's output to
      `/tmp/tidl_trace*_float.bin` as float32 in NCHW order, and overwrites the traces of an earlier run. The first of
      the four-digit numbers in a name is the second column of `tempDir/*layer_info.txt`, whose last column is the ONNX
      tensor to compare it with. The name gives the width before the height.
    snippet: options["debug_level"] = 4
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      If only the board is wrong, run the same input bytes with `debug_level` 3 on the PC and on the board, and copy
      `/tmp/tidl_trace*` from each into a folder of its own. The fixed-point traces must be identical. This command
      lists those that differ. Report the first such layer to TI, and until it is fixed, put the node that writes its
      tensor on the deny list. For an ONNX model that list takes the node's name, and not the tensor's.
    snippet: diff -rq traces_pc traces_board
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
