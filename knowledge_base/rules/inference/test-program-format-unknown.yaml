summary: TI's test program does not know the value of `inFileFormat`
title: TI's test program does not know the value of `inFileFormat`, so it read no input
severity: error
when:
  failure: test_app_format_unknown
explains: [aftermath]
causes:
  - summary: "`inFileFormat` is not one of the formats that the program reads"
    confidence: certain
    because: the program goes on with an empty input, so its results and any calibration are wrong
    fixes:
      - action: set `inFileFormat` for the file that `inData` names
        snippet: |
          # 0 is one image, 1 raw data, 2 a list of images and 3 a list of raw files
          inFileFormat = 1
        language: text
        basis: reproduced
examples:
  fires:
    - {log: inFileFormat is not supported, line: 1, says: inFileFormat = 1}
  silent:
    - log: inFileFormat = 2
