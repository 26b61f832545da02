summary: a request for shared memory fails
title: "{{ fault.speaker }} could not get or map shared memory"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: shared-memory}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the board's shared heap is full, or a killed application has not given its part back
    confidence: possible
    applies: {host: board}
    because: all OpenVX buffers come from one DMA heap of a fixed size, which is separate from Linux's free memory
    fixes:
      - use: reboot-the-board
      - action: run fewer models at the same time, or use smaller inputs and fewer buffers
        basis: inferred
  - summary: "`/dev/shm` on the PC is too small or full"
    confidence: possible
    applies: {host: pc}
    because: in host emulation OpenVX keeps its buffers in `/dev/shm`, which has only 64 MB in a Docker container
    fixes:
      - action: check the free space of `/dev/shm`; if it is small, start the container with `--shm-size=4gb`
        snippet: df -h /dev/shm
        basis: inferred
collect:
  - use: doctor-on-board
  - use: doctor-on-host
  - use: give-whole-log
examples:
  fires:
    - log: |
          55.100100 s:  VX_ZONE_ERROR: [ownLaneCreate:410] lane table memory allocation failed
      line: 1
      says: "DMA heap"
    - log: |
        0.4100s:  VX_ZONE_ERROR: [ownLaneCreate:410] lane table memory allocation failed
      line: 1
      says: shm-size
  silent:
    - log: |
        [TIDL Import]  ERROR: Failed to allocate the lane table -- [tidl_import_common.cpp, 410]
