summary: an output buffer does not have the shape that the model declares
title: >-
  ONNX Runtime refuses the buffer for the output `{{ fault.tensor }}`, whose shape is not the one that the model
  declares
about: |
  ONNX Runtime 1.23, which TI uses from SDK 11.2.1, compares each output buffer that the application binds with the
  shape in the ONNX file. TIDL can change that shape, by padding it or by replacing a detector's post-processing. So a
  program that worked with an earlier SDK can fail here, and TI's own examples turn the check off.
severity: error
when:
  fault: output_buffer_rejected
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: the buffer has the shape that TIDL returns, and this ONNX Runtime accepts only the shape in the ONNX file
    confidence: possible
    applies: {sdk: ">=11.2"}
    because: TIDL can pad an output, or replace a detector's post-processing with a layer that has other output shapes
    evidence:
      - {if: tidl_involved, then: likely}
    fixes:
      - action: >-
          turn off ONNX Runtime's checks of input and output shapes, as TI's examples do. Wrong shapes then give no
          error, so check the sizes of your buffers yourself
        snippet: |
          # In C++, call AddConfigEntry with the same arguments.
          session_options.add_session_config_entry("session.disable_input_validation", "1")
          session_options.add_session_config_entry("session.disable_output_validation", "1")
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/4ccf3d6/runtimes/tidl_wrapper/python/onnxrt/onnxrt_wrapper.py
  - summary: the application allocated the output buffer with a wrong shape, with or without TIDL
    confidence: possible
    because: ONNX Runtime checks the buffer before any node runs
    fixes:
      - action: print the shapes of the model's outputs, and allocate each output buffer with its shape
        snippet: print([(o.name, o.shape) for o in session.get_outputs()])
        language: python
        basis: inferred
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 1, - Offloaded Nodes - 64, Total Nodes - 64
        RuntimeError: Error in execution: Invalid rank for output: boxes Got: 6 Expected: 2 Please fix either the inputs/outputs or the model.
      line: 2
      says: [the output `boxes`, "likely: the buffer", disable_output_validation]
    - log: "Got invalid dimensions for output: boxes for the following indices"
      line: 1
      sdk: "10.1"
      omits: disable_output_validation
  silent:
    - log: "Invalid rank for input: frame Got: 3 Expected: 4"
