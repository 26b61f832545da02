summary: OpenCL's shared memory is used up (AM57x)
title: "`malloc_ddr` found no free CMEM, the memory that Arm shares with the EVEs and DSPs"
severity: error
when:
  failure: tidl_api_cmem_exhausted
explains: [aftermath]
causes:
  - summary: an earlier run was aborted, and did not free its share
    confidence: possible
    because: this is the cause if the program runs after a reboot
    fixes:
      - action: free the leftovers, or reboot
        snippet: sudo ti-mct-heap-check -c
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/faq/out_of_memory.rst
  - summary: the heaps of all cores together exceed CMEM
    confidence: possible
    because: each core takes its own network heap, 64 MB by default, and the default CMEM is too small for four EVEs
    fixes:
      - action: use fewer cores, or lower `NETWORK_HEAP_SIZE` to the total that this setting prints
        snippet: configuration.showHeapStats = true;
        language: text
        basis: inferred
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/using_api.rst
      - action: enlarge the CMEM block and its pool in the device tree, for example from 192 to 384 MB
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/faq/out_of_memory.rst
examples:
  fires:
    - log: "lanes: inc/executor.h:172: T* tidl::malloc_ddr(size_t) [with T = char]: Assertion `val != nullptr' failed."
      line: 1
  silent:
    - log: "lanes: pool.h:17: T* pool::get(size_t): Assertion `val != nullptr' failed."
