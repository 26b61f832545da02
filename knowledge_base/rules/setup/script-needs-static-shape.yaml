summary: one of TI's scripts uses a dynamic dimension as a number
title: the script needs a fixed size for the model's input, but one dimension of the input is dynamic
severity: error
when:
  failure: {kind: python_exception, where: {exception: TypeError, expected: integer}}
  place: {kind: traceback_frame, before: failure, near: 6}
unless:
  - {kind: script_line, where: {reads: frames}, before: failure, near: 2}
if: in_ti_script
explains: [aftermath]
causes:
  - summary: the model's input has a dynamic dimension, usually the batch size
    confidence: likely
    because: TI's scripts read the batch size, height and width from the model, and TIDL needs static shapes too
    fixes:
      - action: export the model again with a fixed batch size and input size (in PyTorch, without `dynamic_axes`)
        basis: inferred
      - action: >-
          write a copy of the ONNX model with a fixed input shape, and run shape inference on the copy afterwards
        snippet: |
          python3 -m onnxruntime.tools.make_dynamic_shape_fixed --input_name YOUR_INPUT --input_shape 1,3,224,224 \
              model.onnx model-static.onnx
        if: runtime != "tflite"
        basis: inferred
collect:
  - use: give-the-model
    with: {learn: name the dynamic dimensions}
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 150, in infer_image
        TypeError: 'str' object cannot be interpreted as an integer
      line: 2
      says: fixed batch size
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        TypeError: 'str' object cannot be interpreted as an integer
