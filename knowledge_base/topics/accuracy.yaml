summary: the model runs without an error, but its results are wrong or less accurate
aliases: [inaccurate, wrong results, wrong result, wrong output, wrong outputs, bad results, garbage, no detections,
          poor accuracy, low accuracy, accuracy drop, accuracy loss]
about: >-
  tidldiag can find the layer that loses the accuracy, and the option that cures it. It needs the ONNX model, the whole
  artifacts folder, and the layer traces and the input of one run. In the Python snippets, `options` holds your TIDL
  options, and `inputs` the dictionary that you pass to `session.run`.
steps:
  - action: >-
      Run the model without TIDL, on one real input in which it finds something, and save that input. If these results
      are already wrong, the fault is in the model or in the pre-processing, and not in TIDL.
    snippet: |
      # Writes input.npz, and overwrites any file of that name.
      import numpy, onnxruntime
      print(onnxruntime.InferenceSession("model.onnx", providers=["CPUExecutionProvider"]).run(None, inputs))
      numpy.savez("input.npz", **inputs)
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      Move the traces of earlier runs away. TIDL writes its traces to `/tmp`, and never removes old ones.
    snippet: mv /tmp/*tidl_trace* "$(mktemp -d)"
    basis: inferred
  - action: >-
      Run that one image with TIDL on the PC, through your usual pre-processing, with `debug_level` 4. You do not need to
      compile again. The traces take five bytes for each value of each layer.
    snippet: options["debug_level"] = 4
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      Give everything to tidldiag, and apply its first fix. Then trace again, because one fault can hide another. Add
      `--html report.html` for a picture of the error along the network.
    snippet: |
      mkdir traces && mv /tmp/*tidl_trace* traces/
      tidldiag model.onnx artifacts/ traces/ input.npz
    basis: reproduced
  - action: >-
      If the results are right on the PC and wrong on the board, repeat steps 2 and 3 on the board, with the same
      artifacts and the same input bytes. Copy its traces into a second folder. tidldiag names the first layer that
      differs. This works without the model too, and so also for TFLite.
    snippet: tidldiag model.onnx artifacts/ traces/ board_traces/
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - action: >-
      If the traces show no fault, check the log of the compile and of the run, and your post-processing. TIDL can print
      an error, carry on, and return zeros or random values.
    snippet: tidldiag run -- python3 your_script.py
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
  - action: >-
      If you cannot compare traces, as with a TFLite model, compile with 32 bits and run on the PC. Wrong results then
      mean a fault in TIDL's import. Right results mean that quantization is at fault: calibrate with 20 or more real
      frames, and then try 16 bits.
    snippet: options["tensor_bits"] = 32  # only for the PC
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
