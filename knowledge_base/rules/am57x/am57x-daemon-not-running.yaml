summary: the `ti-mctd` daemon is not running (AM57x)
title: "`ti-mctd`, the daemon that TI's OpenCL runtime and the TIDL API need, is not running"
severity: error
when:
  failure: opencl_daemon_stopped
explains: [{kind: aftermath, origin: other}, opencl_error]
causes:
  - summary: the `ti-mctd` daemon was not started, or it stopped during start-up
    confidence: certain
    because: the daemon manages the shared heaps, and it cannot run without the `cmemk` kernel module
    fixes:
      - action: load the `cmemk` module, delete the state file that the daemon left in `/dev/shm`, and start `ti-mctd`
        snippet: |
          sudo modprobe cmemk
          sudo rm -f /dev/shm/HeapManager
          sudo ti-mctd
        basis: inferred
      - action: if the `cmemk` module does not exist, boot a TI kernel that has it
        basis: inferred
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "TIOCL FATAL: The TI Multicore Tools daemon (/usr/bin/ti-mctd) is not running.", line: 1}
  silent:
    - log: Started TI MultiCore Tools Daemon.
