summary: an input or output does not have the type or shape that the program handles
title: "{{ fault.speaker }} got an input or output with a type, shape or format that it does not handle"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} reports an input or output that does not fit, with the type `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: input-output-mismatch}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the model's inputs or outputs differ from those that the pre-processing or post-processing was written for
    confidence: possible
    because:
      - line {{ fault.line }} is about the type, shape or format of some data
      - TI's examples handle the inputs and outputs of TI's own models, and few others
    fixes:
      - {use: list-model-inputs, applies: {runtime: onnxrt}}
      - action: >-
          make the size, layout (NCHW or NHWC) and data type in the configuration, such as `param.yaml`, match the
          model, or change the code that reads the outputs
        basis: inferred
collect:
  - use: try-ti-model
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        [09:14:02.000.000412]:ERROR:[drawLanes:0140] output data type int16 is not supported
      line: 2
      says: ["`int16`", "NCHW"]
  silent:
    - log: |
        ValueError: the shapes do not match
