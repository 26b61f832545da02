summary: the model's input is not the colour image that TI's example feeds
title: TI's example feeds a colour image, but the model's input has another layout or number of channels
severity: error
when:
  fault: {kind: python_exception, where: {family: image-does-not-fill-input}}
  place: {kind: traceback_frame, where: {caller: infer_image}, before: fault, near: 6}
explains: [aftermath]
causes:
  - summary: the input does not have three channels, or has them on another axis than the example expects
    confidence: likely
    because: >-
      the example reads each image as RGB, and takes the input of an ONNX model as NCHW and that of a TFLite model as
      NHWC. This is a limit of the example, and not of TIDL
    fixes:
      - action: >-
          change the function `infer_image` in `{{ place.file }}` so that it prepares the data as your training code
          does. For a grey input, convert the image with `"L"` and add the channel axis
        basis: inferred
      - action: if an ONNX model has an NHWC input, export it again with an NCHW input (in tf2onnx, with `--inputs-as-nchw`)
        applies: {runtime: onnxrt}
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 190, in infer_image
        ValueError: could not broadcast input array from shape (3,64,64) into shape (1,64,64)
      line: 2
      says: [grey input, NCHW]
  silent:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 40, in draw_lanes
        ValueError: could not broadcast input array from shape (4,) into shape (6,)
