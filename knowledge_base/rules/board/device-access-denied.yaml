summary: the process may not open the board's memory device
title: the process cannot open `/dev/mem`
severity: error
when:
  failure: dev_mem_unavailable
explains: [aftermath, runtime_fallout, dma_heap_unavailable]
causes:
  - summary: it is not running as root, or its container lacks the devices
    confidence: likely
    because: TIOVX needs `/dev/mem`, `/dev/rpmsg*` and `/dev/dma_heap` to reach the other cores
    fixes:
      - use: run-as-root
examples:
  fires:
    - log: |
        APP_LOG: ERROR: Unable to open /dev/mem !!!
        APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!
      line: 1
  silent:
    - log: "APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!"
