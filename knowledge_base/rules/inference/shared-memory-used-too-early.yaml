summary: a shared buffer is allocated before OpenVX has started, or after it has stopped
title: the program asked for a shared buffer while OpenVX was not running
severity: error
when:
  failure: allocator_not_started
explains: [aftermath, runtime_fallout]
causes:
  - summary: the program calls `TIDLRT_allocSharedMem` or `tivxMemAlloc` in the wrong order
    confidence: likely
    because: the first `TIDLRT_create` (or `appInit`) starts the allocator, and the last `TIDLRT_delete` stops it
    fixes:
      - action: create the handle or the session first, and allocate and free the buffers before you delete it
        basis: inferred
examples:
  fires:
    - log: "MEM: ERROR: Memory allocator has not been initialized."
      line: 1
      says: create the handle
      omits: reboot
  silent:
    - log: "MEM: Init ... Done !!!"
