summary: a buffer that is given to OpenVX has the wrong size or is not in shared memory
title: a buffer that was given to OpenVX is not in its shared memory
title_if:
  - if: has_wrong_size
    title: a buffer of {{ failure.size }} bytes was given to an OpenVX object that needs {{ failure.expected }} bytes
severity: error
when:
  failure:
    - {kind: [imported_buffer_wrong_size, dma_buffer_refused]}
    - {kind: imported_buffer_not_shared, within: vx_error}
let:
  has_wrong_size: failure.kind == "imported_buffer_wrong_size"
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the application computes another size for the buffer than OpenVX does
    confidence: likely
    if: has_wrong_size
    because: an imported buffer must have the size of the OpenVX object, including its padding, stride and element size
    fixes:
      - action: >-
          take the size from the OpenVX object (for a TIDL tensor, from the io file) instead of computing it from the
          shape
        basis: inferred
  - summary: the buffer comes from `malloc` or another allocator, or has already been freed
    confidence: possible
    if: not has_wrong_size
    because: the remote cores can reach only buffers from the shared heap
    fixes:
      - action: >-
          allocate the buffer with `tivxMemAlloc` (`TIDLRT_allocSharedMem` for TIDL), and keep it until the graph is
          released
        basis: inferred
  - summary: the application cannot open the device file that translates addresses
    confidence: possible
    if: failure.step == "translate"
    because: OpenVX asks a kernel driver for the physical address of each buffer
    fixes:
      - use: run-as-root
examples:
  fires:
    - log: "  7.300100 s:  VX_ZONE_ERROR:[tivxReferenceImportHandle:1480] [Entry 0] Memory size mis-match: Expecting [307200] but given [76800]"
      line: 1
      says: 76800 bytes
    - log: "MEM: ERROR: Failed to translate dmaBufFd [31]"
      line: 1
      says: as root
  silent:
    - log: "MEM: ERROR: Failed to get dmaBufFd for virtPtr [0xffff81200000]"
