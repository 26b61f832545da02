summary: the compiler cannot allocate memory on the PC
title: the compiler could not allocate memory on the PC
severity: error
if: failure.kind != "host_allocation_failed" or tidl_ran or "tidl" in failure.text | lower
when:
  failure:
    - host_allocation_failed
    - {kind: import_error, where: {message: {starts_with: could not allocate memory}}}
explains: [aftermath, import_error]
causes:
  - summary: the PC or container has too little memory
    confidence: possible
    because: this is the PC's memory, not the C7x's
    fixes:
      - action: watch the free memory while it compiles; compile one model at a time, or add RAM or swap
        snippet: free -h -s 5
        basis: inferred
  - summary: the size that it asked for is nonsense
    confidence: possible
    because: a missing network file, or a tensor with an unknown dimension, gives a negative size
    fixes:
      - action: look for an earlier failure in the whole log, and check that `tempDir` holds a `*net.bin`
        basis: inferred
      - use: infer-shapes-before-import
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Could not allocate memory of size 905969664 -- [tidl_onnxRtImport_core.cpp, 610]"
      line: 1
    - log: Could not Allocate memory for model read
      line: 1
  silent:
    - log: "ERROR :Could NOT allocate Memory in decoder.c, 77"
