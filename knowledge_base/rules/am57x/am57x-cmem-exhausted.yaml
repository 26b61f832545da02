summary: the CMEM shared memory is used up (AM57x)
title: "`malloc_ddr` found no free CMEM, the memory that Arm shares with the EVE and DSP cores"
severity: error
when:
  failure: tidl_api_cmem_exhausted
explains: [{kind: aftermath, origin: other}]
causes:
  - summary: an earlier run was aborted, and did not free its CMEM buffers
    confidence: possible
    because: this is the cause if the program works again after a reboot
    fixes:
      - action: while no TIDL program is running, remove the buffers that earlier runs left in CMEM, or reboot the board
        snippet: sudo ti-mct-heap-check -c
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/faq/out_of_memory.rst
  - summary: the network heaps of all the cores together are larger than CMEM
    confidence: possible
    because: each core has its own network heap, 64 MB by default, and the default CMEM is too small for four EVE cores
    fixes:
      - action: >-
          use fewer cores, or print the heap use with `showHeapStats` and lower `NETWORK_HEAP_SIZE` to the printed total
        snippet: configuration.showHeapStats = true;
        language: text
        basis: inferred
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/using_api.rst
      - action: enlarge the CMEM block and its pool in the device tree, for example from 192 MB to 384 MB
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/faq/out_of_memory.rst
examples:
  fires:
    - log: "lanes: inc/executor.h:172: T* tidl::malloc_ddr(size_t) [with T = char]: Assertion `val != nullptr' failed."
      line: 1
  silent:
    - log: "lanes: pool.h:17: T* pool::get(size_t): Assertion `val != nullptr' failed."
