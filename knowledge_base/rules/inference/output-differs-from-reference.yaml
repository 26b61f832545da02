summary: the output of TI's test program differs from its reference file
title: the network ran, but its output differs from the reference file that `outData` names
severity: error
when:
  failure: {kind: test_app_output_differs, all: true}
explains: [aftermath, test_app_output_differs]
causes:
  - summary: "`writeOutput` is 0, and the file in `outData` is from another input, network or release"
    confidence: likely
    because: with `writeOutput` 0 the program does not write its output, but compares it byte by byte with that file
    fixes:
      - action: >-
          set `writeOutput` to 1, and `outData` to a new file, to save the output. To compare again, take as the reference
          a file that was written in this way from the same network and input
        basis: reproduced
examples:
  fires:
    - log: "TIDL_DBUG_TRACE :  tidl_CompareNetOutputMem, tidl_tb_utils.c, 1712 FAILED !!!!!!!!!!!"
      line: 1
      says: set `writeOutput` to 1
  silent:
    - log: "TIDL_DBUG_TRACE :  tidl_CompareNetOutputMem, tidl_tb_utils.c, 1716 PASSED"
