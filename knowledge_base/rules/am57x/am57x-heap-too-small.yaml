summary: a device heap of the TIDL API is too small (AM57x)
title: >-
  the {{ "network" if "N" in shortage.heap else "parameter" }} heap on the EVE or DSP is too small
  {{- ": it needs " ~ need.needed ~ " bytes" if need.needed }}
severity: error
when:
  shortage: [tidl_api_heap_full, tidl_api_heap_needed]
also:
  need: {kind: tidl_api_heap_needed}
explains: [tidl_api_heap_needed, tidl_api_heap_full, {within: tidl_api_error}, aftermath]
causes:
  - summary: the application's `Configuration` reserves less than this network needs
    confidence: certain
    because: the heaps have fixed sizes, by default 64 MB for the network and 9 MB for the parameters
    fixes:
      - action: raise the size before creating the `Executor` (in Python the name is in lower case)
        snippet: >-
          configuration.{{ "NETWORK" if "N" in shortage.heap else "PARAM" }}_HEAP_SIZE =
          {{ need.needed or "LARGER_SIZE_IN_BYTES" }};
        language: text
        basis: documented
        source: https://github.com/rcn-ee/tidl-api/blob/4b801ad/docs/source/using_api.rst
      - action: if `malloc_ddr` then fails, use fewer cores, since each has its own network heap, or enlarge CMEM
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
