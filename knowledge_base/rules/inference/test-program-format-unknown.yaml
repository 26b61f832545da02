summary: TI's test program does not know the value of `inFileFormat`
title: TI's test program does not know the value of `inFileFormat`, so it read no input
severity: error
when:
  failure: [test_app_format_unknown, {kind: test_app_call_failed, where: {function: tidl_ReadNetInput}}]
explains: [aftermath, calibration_tool_failed, import_error]
causes:
  - summary: "`inFileFormat` is not one of the formats that the program reads"
    confidence: certain
    because: the program stops at format 3, and goes on with an empty input for any other that it does not know
    evidence:
      - {if: failure.function, then: likely, because: the same function fails when it cannot allocate a frame}
    fixes:
      - action: set `inFileFormat` for the file that `inData` names
        snippet: |
          # 0 is one image, 1 raw data and 2 a list of images
          inFileFormat = 1
        language: text
        basis: reproduced
examples:
  fires:
    - {log: inFileFormat is not supported, line: 1, says: inFileFormat = 1}
    - log: "Error at line:  1500 : in file        tidl_tb_utils.c, of function : tidl_ReadNetInput"
      line: 1
      says: "likely: `inFileFormat`"
  silent:
    - log: inFileFormat = 2
