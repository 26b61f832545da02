summary: a program that the importer starts fails
title: "a program from `tidl_tools` that the importer started has failed"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: helper-tool}}
explains: [aftermath]
causes:
  - summary: a program in `tidl_tools` is missing, is not executable, lacks a library, or crashed
    confidence: possible
    because: the importer runs calibration and memory planning as separate programs, and line {{ fault.line }} is about one
    fixes:
      - use: check-compile-programs
collect:
  - use: doctor-on-host
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: The system command ended with code 9 -- [tidl_import_common.cpp, 410]
      line: 1
      says: "ldd"
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]
