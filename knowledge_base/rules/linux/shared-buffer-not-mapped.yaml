summary: the shared heap refuses to map a buffer
title: Linux refused to map a buffer of the shared heap into the program
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: dma_buffer_not_mapped
if: failure.role != "unknown" or may_be_ti_board
explains: [aftermath, runtime_fallout]
causes:
  - summary: the program's `mmap` reaches past the end of the buffer
    confidence: likely
    because: the heap maps only the bytes that were allocated
    fixes:
      - action: give `mmap` the offset 0, and a length that is no larger than the size that was allocated
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - {log: "[  140.100100] Could not map buffer to userspace", line: 1}
  silent:
    - log: "[    0.412000] Carveout Heap: Exported 172 MiB at 0x00000000a3000000"
