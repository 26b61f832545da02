summary: the PC has little room in /dev/shm
title: "`/dev/shm` has only {{ (shm.free_kb * 1024) | size }} free, and TIDL keeps its buffers there"
severity: warning
severity_if: {error: shm.free_kb <= 65536 and host != "board"}
when:
  shm: {kind: host_shared_memory, where: {free_kb: {lt: 500000}}}
causes:
  - summary: the container has Docker's default of 64 MB of shared memory, or a little more
    confidence: likely
    if: shm.size_kb < 500000
    because: when `/dev/shm` fills up, a compile dies with `Bus error`. TI starts its own container with 4 GB
    fixes:
      - use: enlarge-shared-memory
      - use: move-openvx-buffers
  - summary: other programs, or runs that crashed, have filled `/dev/shm`
    confidence: likely
    if: shm.size_kb >= 500000
    because: "`/dev/shm` has {{ (shm.size_kb * 1024) | size }} in all"
    fixes:
      - use: free-shared-memory
      - use: move-openvx-buffers
examples:
  fires:
    - log: "tidldiag-doctor: shared-memory size_kb=65536 free_kb=65536 [host 1]"
      line: 1
      says: ["error: `/dev/shm` has only 64 MB free", --shm-size]
    - {log: "tidldiag-doctor: shared-memory size_kb=4194304 free_kb=90000 [host 1]", line: 1, says: vashm_buff}
  silent:
    - log: "tidldiag-doctor: shared-memory size_kb=4194304 free_kb=4194304 [host 1]"
