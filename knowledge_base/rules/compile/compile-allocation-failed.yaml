summary: the compiler cannot allocate memory on the PC
title: the compiler could not allocate memory on the PC
severity: error
if: tidl_ran or named
when:
  failure: host_allocation_failed
also:
  named: {kind: host_allocation_failed, where: {source_file: {contains: tidl}}, cite: false}
explains: [aftermath, import_error]
causes:
  - summary: the PC or the container has too little memory
    confidence: possible
    because: the allocation that failed is in the PC's memory, and not in the C7x's
    fixes:
      - action: >-
          watch the free memory during the compile; if it runs out, compile one model at a time, or add RAM or swap
        snippet: free -h -s 5
        basis: inferred
  - summary: the compiler asked for an impossible size
    confidence: possible
    because: a missing network file, or a tensor with an unknown dimension, gives a negative size
    fixes:
      - action: look for an earlier failure in the whole log, and check that `tempDir` holds a `*net.bin`
        basis: inferred
      - action: check that every input of the model has a fixed size
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Could not allocate memory of size 905969664 -- [tidl_onnxRtImport_core.cpp, 610]"
      line: 1
    - log: Could not Allocate memory for model read
      line: 1
  silent:
    - log: "ERROR :Could NOT allocate Memory in decoder.c, 77"
