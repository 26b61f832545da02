summary: a heap of the TIDL API on the EVE or DSP is too small (AM57x)
title: the {{ heap.name }} heap on the EVE or DSP is too small for this network
title_if:
  - if: need.needed
    title: the {{ heap.name }} heap on the EVE or DSP is too small for this network, which needs {{ need.needed }} bytes
severity: error
when:
  shortage: [tidl_api_heap_full, tidl_api_heap_needed]
also:
  need: {kind: tidl_api_heap_needed}
let:
  heap: ref.am57x.heaps[shortage.heap | lower] or ref.am57x.heaps.param
explains: [tidl_api_heap_needed, tidl_api_heap_full, {within: tidl_api_error}, {kind: aftermath, origin: other}]
causes:
  - summary: the `Configuration` object of the application reserves less memory than this network needs
    confidence: certain
    because: the {{ heap.name }} heap has a fixed size, which is {{ heap.default_mb }} MB by default
    fixes:
      - action: raise `{{ heap.setting }}` before you create the `Executor`. In Python, write the name in lower case
        snippet: configuration.{{ heap.setting }} = {{ need.needed or "LARGER_SIZE_IN_BYTES" }};
        language: text
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/using_api.rst
      - action: if `malloc_ddr` fails with the larger heap, enlarge CMEM, or use fewer cores, as each has its own heap
        basis: inferred
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/faq/out_of_memory.rst
examples:
  fires:
    - log: |
        [eve 1]  TIDL Device Error:  Allocation failure with NETWORK heap, request size 524288, avail 4096
        [eve 1]  TIDL Device Error: Network heap must be >= 71303168 bytes, 67108864 not sufficient. Update Configuration::NETWORK_HEAP_SIZE
        TIDL Error: [src/execution_object.cpp, Wait, 617]: Memory allocation failed on device
      line: 1
      says: NETWORK_HEAP_SIZE = 71303168;
    - log: "[core 0] TIDL Device Error:  Allocation failure with PARAM heap, request size 524288, avail 4096"
      line: 1
      says: PARAM_HEAP_SIZE
  silent:
    - log: "[eve 1]  TIDL Device Trace: PARAM heap: Size 1048576, Free 0, Total requested 1048576"
