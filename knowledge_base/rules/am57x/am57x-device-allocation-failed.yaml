summary: the TIDL API cannot allocate memory on the EVE or DSP (AM57x)
title: the TIDL API could not allocate memory on the EVE or DSP
severity: error
tells: symptom
when:
  failure: {kind: tidl_api_allocation_failed, within: tidl_api_error}
explains: [{kind: aftermath, origin: other}, {within: tidl_api_error}]
causes:
  - summary: the network heap or the parameter heap on the EVE or DSP is too small for this network
    confidence: likely
    because: the heaps have fixed sizes, by default 64 MB for the network and 9 MB for the parameters
    fixes:
      - action: >-
          raise `NETWORK_HEAP_SIZE` or `PARAM_HEAP_SIZE` in the `Configuration` object. When the network runs,
          `showHeapStats` prints how much of each heap it uses
        snippet: configuration.showHeapStats = true;
        language: text
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/using_api.rst
examples:
  fires:
    - log: "TIDL Error: [src/execution_object.cpp, Wait, 617]: Memory allocation failed on device"
      line: 1
      says: showHeapStats
  silent:
    - log: "cuda: Memory allocation failed on device 0"
