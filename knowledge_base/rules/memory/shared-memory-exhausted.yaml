summary: a buffer cannot be allocated in shared memory
title: >-
  a buffer {{ "of " ~ failure.size | size if failure.size }} could not be allocated in OpenVX's shared memory
about: |
  Tensors, images and network files are passed to the other cores in a carve-out of DDR, which is apart from both
  Linux's memory and the C7x's heaps. In host emulation they are files in `/dev/shm`.
severity: error
when:
  failure:
    - shared_alloc_failed
    - shared_buffer_failed
    - kind: vx_error
      where:
        function: [ownAllocTensorBuffer, ownAllocImageBuffer, ownAllocReferenceBufferGeneric, tivxMapTensorPatch]
        message: {contains: [could not allocate, allocation failed]}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the process has too many open files
    confidence: possible
    if: failure.errno == 24 or (host == "pc" and not failure.errno)
    because: every buffer takes a file descriptor
    evidence:
      - {if: failure.errno == 24, then: certain, because: status 24 is `EMFILE`}
    fixes:
      - action: raise the limit in the shell that starts it; if it only fails later, buffers are leaking
        snippet: ulimit -n "$(ulimit -Hn)"
        basis: inferred
  - summary: the heap was never opened
    confidence: likely
    if: failure.errno == 9
    because: status 9 is `EBADF`
    fixes:
      - use: run-as-root
      - use: restore-edgeai-overlay
  - summary: the shared heap is full, because the buffers are too large or too many
    confidence: possible
    if: failure.errno not in [9, 24]
    applies: {host: board}
    because: >-
      it is a fixed carve-out{% if soc and ref.socs[soc].shared_ddr_mb %}, by default {{ ref.socs[soc].shared_ddr_mb }}
      MB on {{ ref.socs[soc].name }}{% endif %}, which all processes share
    evidence:
      - {if: failure.errno == 12, then: likely, because: status 12 is `ENOMEM`}
    fixes:
      - action: turn off layer dumps, whose trace buffers are large, by keeping `debug_level` at 2 or less
        if: tidl_ran and options.debug_level | default(3) | int >= 3
        basis: inferred
      - action: >-
          lower the resolution early in the pipeline, and use smaller buffer pools and fewer streams or models at once
        basis: inferred
      - action: enlarge the shared carve-out in the SDK's memory map, and rebuild the device tree and firmware together
        basis: inferred
  - summary: buffers leak, or an earlier run left the board in a bad state
    confidence: possible
    if: failure.errno not in [9, 24]
    applies: {host: board}
    because: that is the cause if the same work succeeds at first and fails after some time or many runs
    fixes:
      - action: >-
          reboot, and watch the total while it runs; if it keeps growing, release what is created for each frame or run
        snippet: tail -n 1 /sys/kernel/debug/dma_buf/bufinfo
        basis: inferred
  - summary: "`/dev/shm` is full"
    confidence: possible
    if: failure.errno not in [9, 24]
    applies: {host: pc}
    because: host emulation keeps its buffers there, and Docker gives it only 64 MB
    fixes:
      - action: check it, and start a container with `--shm-size=4096m`
        snippet: df -h /dev/shm
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/run_docker.sh
examples:
  fires:
    - log: |
        MEM: ERROR: Alloc failed with status = 12 !!!
           412.007113 s:  VX_ZONE_ERROR:[tivxMemBufferAlloc:111] Shared mem ptr allocation failed
      soc: am62a
      line: 1
      says: ["likely: the shared heap is full", 172 MB]
      omits: [/dev/shm, debug_level]
    - log: "MEM: ERROR: Alloc failed with status = 24 !!!"
      line: 1
      says: ulimit
      omits: carve-out
    - log: |
        MEM: ERROR: Alloc failed (shm_open)
        MEM: ERROR: memory alloc of size = 6291456 bytes, failed with status = -1 !!!
      line: 1
      says: /dev/shm
      omits: carve-out
    - log: "MEM: ERROR: memory alloc of size = 6291456 bytes, failed with status = -1 !!!"
      line: 1
      says: a buffer of 6 MB
  silent:
    - log: "MEM: Alloc's: 41 alloc's of 18350080 bytes"
