summary: the raw input file is shorter than the input tensor
title: the input file is too short for the input tensor, so TIDL ran on zeros and the results are wrong
title_if:
  - {if: compiling, title: "the calibration file is too short, so TIDL calibrated on zeros and the ranges are wrong"}
severity: warning
when:
  short: {kind: input_file_too_short, all: true}
causes:
  - summary: the file that `inData` names has fewer frames, a smaller element type or a smaller shape than TIDL reads
    confidence: likely
    if: not compiled_through_runtime
    because: TIDL reads `numFrames` inputs of the type `rawDataInElementType`, and uint8 fills only a quarter of float32
    fixes:
      - action: >-
          in the import configuration, set `numFrames` and any `numFramesBiasCalibration` to the number of frames in the
          file, and `rawDataInElementType` to its type (0 is uint8, 1 int8 and 6 float32). If the file holds less than one frame, write it again. Then import again
        if: compiling
        basis: reproduced
      - action: >-
          write the input file again with `numFrames` inputs of the network's size, in the element type that
          `rawDataInElementType` had in the import configuration
        if: not compiling
        basis: reproduced
  - summary: the runtime could not save all the calibration frames, or they were smaller than the model's input
    confidence: possible
    if: compiled_through_runtime
    because: the runtime writes the frames into `tempDir`, from where the calibration program reads them
    fixes:
      - {action: "free some disk space, feed frames of the model's input shape, and compile again", basis: inferred}
examples:
  fires:
    - log: |
        Processing config file #0 : run_lanes.txt
        Warning :: File read for binary data load is not suffcient in size to fill the input tensor, Filling it with zero
      line: 2
      says: [ran on zeros, write the input file again, numFrames]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        Warning :: File read for binary data load is not suffcient in size to fill the input tensor, Filling it with zero
      line: 2
      says: [calibrated on zeros, 0 is uint8]
    - log: |
        ===== [Parsing Started] =====
        Warning :: File read for binary data load is not suffcient in size to fill the input tensor, Filling it with zero
      line: 2
      says: disk space
      omits: numFrames
    - log: "Warning :: [...] to fill the input tensor, Filling it with zero"
      line: 1
      says: zeros
  silent:
    - log: "Processing config file #0 : run_lanes.txt"
