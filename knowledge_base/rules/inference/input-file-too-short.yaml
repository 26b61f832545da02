summary: the raw input file is shorter than the input tensor
title: the input file is too short for the input tensor, so TIDL ran on zeros and the results are wrong
title_if:
  - {if: compiling, title: "the calibration file is too short, so TIDL calibrated on zeros and the ranges are wrong"}
severity: warning
when:
  short: {kind: input_file_too_short, all: true}
causes:
  - summary: the file that `inData` names has a smaller element type or shape than TIDL reads
    confidence: likely
    if: not compiled_through_runtime
    because: TIDL reads the file as `rawDataInElementType`, so a file of uint8 fills only a quarter of a float32 tensor
    fixes:
      - action: set `rawDataInElementType` in the import configuration to the file's type, and import again
        if: compiling
        snippet: |
          # 0 is uint8, 1 int8, 2 uint16, 3 int16 and 6 float32
          rawDataInElementType = 0
        language: text
        basis: reproduced
      - action: >-
          write the input file again with the size of the network's input, and with the element type that
          `rawDataInElementType` had in the import configuration
        if: not compiling
        basis: reproduced
  - summary: the file holds fewer frames than `numFrames` asks for
    confidence: possible
    if: not compiled_through_runtime
    because: TIDL reads the frames one after another from the one file
    fixes:
      - {action: "lower `numFrames` to the number of frames in the file, or add frames", basis: reproduced}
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
      says: [calibrated on zeros, rawDataInElementType = 0]
    - log: |
        ===== [Parsing Started] =====
        Warning :: File read for binary data load is not suffcient in size to fill the input tensor, Filling it with zero
      line: 2
      says: disk space
      omits: numFrames
  silent:
    - log: "Processing config file #0 : run_lanes.txt"
