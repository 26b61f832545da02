summary: a buffer given to OpenVX is not a suitable shared one
title: >-
  {% if failure.kind == "imported_buffer_wrong_size" %}a buffer of {{ failure.size }} bytes was given to an OpenVX
  object that needs {{ failure.expected }}{% else %}a buffer given to OpenVX is not in its shared memory{% endif %}
severity: error
when:
  failure:
    - imported_buffer_wrong_size
    - {kind: imported_buffer_not_shared, within: vx_error}
    - {kind: platform_error, where: {message: {starts_with: [Failed to translate dmaBufFd, DMA_BUF_IOCTL_SYNC failed]}}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the buffer was not sized as the object is
    confidence: likely
    if: failure.kind == "imported_buffer_wrong_size"
    because: an imported buffer must match, with its padding, stride and element size
    fixes:
      - action: >-
          take the size from the OpenVX object (for a TIDL tensor, from the io file) instead of computing it from the
          shape
        basis: inferred
  - summary: the buffer comes from `malloc` or another allocator, or has been freed
    confidence: possible
    if: failure.kind != "imported_buffer_wrong_size"
    because: the other cores can reach only buffers from the shared heap
    fixes:
      - action: >-
          allocate it with `tivxMemAlloc` (`TIDLRT_allocSharedMem` for TIDL), and keep it until the graph is released
        basis: inferred
  - summary: the process cannot reach the device that translates addresses
    confidence: possible
    if: "'translate' in failure.message | string"
    because: a buffer's physical address comes from a driver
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
