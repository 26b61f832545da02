summary: a bus error on the PC, usually because /dev/shm is full
title: the process died with a bus error on the PC, probably because `/dev/shm` is full
title_if:
  - if: small
    title: the process died with a bus error, and `/dev/shm` has only {{ (small.free_kb * 1024) | size }} free
  - if: ample
    title: the process died with a bus error on the PC, although the PC has enough shared memory
severity: error
applies: {host: pc}
when:
  crash: {kind: crash, where: {signal: SIGBUS}}
also:
  small: {kind: host_shared_memory, where: {free_kb: {lt: 500000}}}
  ample: {kind: host_shared_memory, where: {free_kb: {ge: 3000000}}}
if: (tidl_ran or application_started or is_guess) and not sdk_is("legacy")
supersedes: [host-shared-memory-small]
explains: [aftermath, {origin: tidl, level: error, after: crash, near: 8}]
causes:
  - summary: "`/dev/shm` is too small for TIDL's buffers"
    confidence: likely
    because: on a PC, OpenVX keeps its buffers in `/dev/shm`, and Docker gives a container only 64 MB there by default
    evidence:
      - if: small
        then: certain
        because: "`doctor` finds only {{ (small.free_kb * 1024) | size }} free"
      - if: ample
        then: excluded
    fixes:
      - use: enlarge-shared-memory
      - use: move-openvx-buffers
  - summary: a file that the process had mapped was cut short, or its disk is full
    confidence: possible
    if: ample
    because:
      - Linux also raises a bus error then, for example when the tools are replaced during a run
      - "`doctor` finds {{ (ample.free_kb * 1024) | size }} free in `/dev/shm`"
    fixes:
      - action: check the free space of the disks, and run the command again while nothing else changes the tools
        snippet: df -h . /tmp "$TIDL_TOOLS_PATH"
        check: true
        basis: inferred
  - summary: the run had less shared memory than `doctor` saw, because it was in another container or beside other runs
    confidence: possible
    if: ample
    because: each container has its own `/dev/shm`, and all the programs in it share that space
    fixes:
      - action: watch the free space of `/dev/shm` during the run, in the same container
        snippet: watch df -h /dev/shm
        check: true
        basis: inferred
collect:
  - use: doctor-on-host
    action: check the free space in `/dev/shm`, in the same container as the run; the check changes nothing
examples:
  fires:
    - log: |
        Running_Model :  lane-net
         0.2140s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Bus error (core dumped)
      line: 3
      says: --shm-size
    - log: |
        Running_Model :  lane-net
         0.2140s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Bus error (core dumped)
        tidldiag-doctor: shared-memory size_kb=65536 free_kb=65536 [host 1]
      line: 3
      sdk: "11.0"
      says: ["only 64 MB free", "temp_buffer_dir"]
    - log: |
        Running_Model :  lane-net
         0.2140s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Bus error (core dumped)
        tidldiag-doctor: shared-memory size_kb=8000000 free_kb=8000000 [host 1]
      line: 3
      omits: "--shm-size"
  silent:
    - log: Bus error (core dumped)
    - log: |
        libtidl_onnxrt_EP loaded 0x2f1a40
          81.402211 s:  VX_ZONE_INIT:[tivxInit:190] Initialization Done !!!
        Bus error (core dumped)
