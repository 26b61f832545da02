summary: a buffer cannot be allocated in shared memory
title: a buffer could not be allocated in OpenVX's shared memory
title_if:
  - if: failure.size
    title: a buffer of {{ failure.size | size }} could not be allocated in OpenVX's shared memory
about: |
  Tensors, images and network files are passed to the other cores in a reserved part of DDR (a carve-out), which is apart
  from both Linux's memory and the C7x's heaps. In host emulation they are files in `/dev/shm`.
severity: error
when:
  failure: [shared_alloc_failed, shared_buffer_failed]
also:
  empty: {kind: empty_object_refused, where: {function: tivxMemBufferAlloc}, before: failure, near: 2}
let:
  may_be_full: failure.errno not in [9, 24] and not empty
supersedes: [error-without-rule]
explains: [aftermath, network_fallout, gst_fallout, shared_alloc_failed]
causes:
  - summary: a tensor or an image was created with a dimension of size 0; memory is not short
    confidence: certain
    if: empty
    because: line {{ empty.line }} says that the buffer which was asked for has 0 bytes
    fixes:
      - action: >-
          give every dimension of each tensor a size of 1 or more. If the sizes come from the io file, read that file
          before you create the tensors
        basis: reproduced
  - summary: the folder for TIDL's buffers does not exist, or this user may not write to it
    confidence: possible
    if: failure.call == "shm_open"
    because: on a PC each buffer is a file, and the file could not be created; this is the cause if the first network fails
    fixes:
      - action: >-
          set `advanced_options:temp_buffer_dir` (in C, `tempBufferDir`) to a folder that exists and that you can write to.
          If you do not set it, check that you can write to `/dev/shm`
        basis: reproduced
  - summary: the application has too many open files
    confidence: possible
    if: failure.errno == 24 or (host == "pc" and not failure.errno and not empty)
    because: every shared buffer takes one file descriptor
    evidence:
      - {if: failure.errno == 24, then: certain, because: "status 24 is `EMFILE`, which means too many open files"}
    fixes:
      - action: >-
          raise the limit of open files in the shell that starts the application. If the same error then comes later,
          the application does not free its buffers
        snippet: ulimit -n "$(ulimit -Hn)"
        basis: inferred
  - summary: the application could not open the shared heap when it started
    confidence: likely
    if: failure.errno == 9
    because: status 9 is `EBADF`, which means that the heap's file descriptor is not valid
    fixes:
      - use: run-as-root
      - {use: restore-edgeai-overlay, if: not shared_heap_present}
  - summary: the shared heap is full, because the buffers are too large or too many
    confidence: possible
    if: may_be_full
    applies: {host: board}
    because: the shared heap is a carve-out of fixed size, which all processes share
    evidence:
      - if: soc and ref.socs[soc].shared_ddr_mb
        because: by default it has {{ ref.socs[soc].shared_ddr_mb }} MB on {{ soc_name }}
      - {if: failure.errno == 12, then: likely, because: "status 12 is `ENOMEM`, which means out of memory"}
    fixes:
      - action: keep `debug_level` at 2 or less, because the layer dumps of higher levels need large trace buffers
        if: tidl_ran and (layer_dumps_are_on or not options.debug_level)
        basis: inferred
      - action: >-
          lower the resolution early in the pipeline, use smaller buffer pools, and run fewer streams or models at once
        basis: inferred
      - action: enlarge the shared carve-out in the SDK's memory map, and rebuild the device tree and firmware together
        basis: inferred
  - summary: the application leaks buffers, or an earlier run has left the board in a bad state
    confidence: possible
    if: may_be_full
    applies: {host: board}
    because: this is the cause if the same work succeeds at first, and fails after some time or after many runs
    fixes:
      - action: >-
          reboot the board, and watch the total size of the shared buffers while the application runs. If the total
          keeps growing, release what the application creates for each frame or run
        snippet: tail -n 1 /sys/kernel/debug/dma_buf/bufinfo
        basis: inferred
  - summary: "`/dev/shm` on the PC is full"
    confidence: possible
    if: may_be_full
    applies: {host: pc}
    because: host emulation keeps its buffers in `/dev/shm`, which has only 64 MB in a Docker container by default
    fixes:
      - action: check the size of `/dev/shm`; if you work in a container, start the container with `--shm-size=4096m`
        snippet: df -h /dev/shm
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/run_docker.sh
collect:
  - {use: doctor-on-board, if: failure.errno == 9}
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
    - log: "MEM: ERROR: Alloc failed with status = 9 !!!"
      line: 1
      says: ["as root", "name_overlays"]
    - log: |
        debug_level = 4
        libtidl_onnxrt_EP loaded 0x2a41c0
        MEM: ERROR: Alloc failed with status = 12 !!!
      line: 3
      says: "keep `debug_level` at 2 or less"
    - log: |
        MEM: ERROR: Alloc failed (shm_open)
      line: 1
      says: [temp_buffer_dir, too many open files]
    - log: |
        0.42s: VX_ZONE_ERROR: [tivxMemBufferAlloc:185] size is 0
        0.42s: VX_ZONE_ERROR: [ownAllocReferenceBufferGeneric:393] Memory allocation failed
      line: 2
      says: memory is not short
  silent:
    - log: "MEM: Alloc's: 41 alloc's of 18350080 bytes"
