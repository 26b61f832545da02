summary: the model has an input or output that TI's example was not written for
title: TI's example feeds an image with four axes, but the model's input has another number of axes
title_if:
  - if: is_type
    title: TI's example feeds only float32 or uint8, but the model takes {{ fault.expected_type or "another type" }}
  - {if: is_output, title: "TI's example needs a first output with two axes or more, but the model's has fewer"}
severity: error
when:
  fault: [input_rank_wrong, input_type_wrong, {kind: python_exception, where: {exception: IndexError}}]
also:
  shapeless: {kind: python_exception, where: {message: {contains: with size 0}}, cite: false}
  feeder: {kind: traceback_frame, where: {caller: infer_image}, before: fault, near: 8}
  code: {kind: script_line, where: {reads: [input_shape, output_shape]}, before: fault, near: 2}
let:
  is_type: fault.kind == "input_type_wrong"
  is_output: code.reads == "output_shape"
if: in_ti_script and (code if fault.kind == "python_exception" else feeder)
supersedes: [input-rank-wrong, input-type-wrong]
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the example is written for image models, which is a limit of the example and not of TIDL
    if: not is_type
    confidence: likely
    because: it takes batch, channels, height and width from the dimensions of the first input, and the classes from the first output
    fixes:
      - action: >-
          in a copy of the example, replace the lines that read these shapes, and the function `infer_image`, with code that
          feeds your own data in the shape of the model's input
        basis: inferred
      - use: list-model-inputs
  - summary: the TFLite file is cut short, so that its input has no shape
    if: shapeless
    confidence: possible
    because: TFLite can open a file whose end is missing
    fixes:
      - {action: "compare the file's size with the original's, and download or copy it again if they differ", basis: inferred}
  - summary: the example converts the image to uint8 for every input that is not float32
    if: is_type
    confidence: likely
    because: its function `infer_image` knows only these two types
    fixes:
      - action: export the model again with a float32 input, or change `infer_image` so that it feeds the model's own type
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 100, in infer_image
          width = input_details[0].shape[3]
        IndexError: list index out of range
      line: 3
      says: [four axes, your own data]
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 360, in run_model
          num_class = output_details[0].shape[1]
        IndexError: list index out of range
      line: 3
      says: first output with two axes
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 120, in infer_image
        [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Unexpected input data type. Actual: (tensor(uint8)) , expected: (tensor(int64))
      line: 2
      says: [the model takes int64, float32 input]
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/tfl/tflrt_delegate.py", line 300, in run_model
          height = input_details[0]["shape"][1]
        IndexError: index 1 is out of bounds for axis 0 with size 0
      line: 3
      says: cut short
  silent:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 40, in draw_lanes
        IndexError: list index out of range
