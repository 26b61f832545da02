summary: a shared buffer cannot be freed
title: the shared-memory allocator was asked to free a buffer that it does not hold
severity: warning
when:
  failures: {kind: shared_free_failed, all: true}
causes:
  - summary: the buffer was freed twice, was never allocated, or belongs to another allocator
    confidence: likely
    because: it is a fault in cleaning up, not a lack of memory; at shutdown it does not affect the results
    fixes:
      - action: >-
          with TI's GStreamer plugins, move to a later release; in your own code, free each buffer once, and take
          imported ones back before releasing their OpenVX object
        basis: inferred
examples:
  fires:
    - log: "MEM: ERROR: Failed to free memory at virt addr = 0xffff7c310000 !!!"
      line: 1
  silent:
    - log: "MEM: Free's : 41 free's  of 18350080 bytes"
