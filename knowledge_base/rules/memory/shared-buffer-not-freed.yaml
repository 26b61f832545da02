summary: a shared buffer cannot be freed
title: the allocator of shared memory was asked to free a buffer that it does not hold
severity: warning
when:
  failures: {kind: shared_free_failed, all: true}
causes:
  - summary: the buffer was freed twice, was never allocated, or belongs to another allocator
    confidence: likely
    because: this is a fault in the clean-up and not a lack of memory. At shutdown it does not affect the results
    fixes:
      - action: >-
          if you use TI's GStreamer plugins, move to a later release; in your own code, free each buffer once, and take
          an imported buffer back from its OpenVX object before you release that object
        basis: inferred
examples:
  fires:
    - log: "MEM: ERROR: Failed to free memory at virt addr = 0xffff7c310000 !!!"
      line: 1
  silent:
    - log: "MEM: Free's : 41 free's  of 18350080 bytes"
