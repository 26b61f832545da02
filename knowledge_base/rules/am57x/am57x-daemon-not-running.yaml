summary: "`ti-mctd` is not running (AM57x)"
title: "`ti-mctd`, the daemon that TI's OpenCL runtime and the TIDL API need, is not running"
severity: error
when:
  failure: opencl_daemon_stopped
explains: [aftermath, opencl_error]
causes:
  - summary: the daemon was not started, or stopped as it started
    confidence: certain
    because: it manages the shared heaps, and cannot run without the `cmemk` kernel module
    fixes:
      - action: load the module, remove the daemon's stale state, and start it
        snippet: |
          sudo modprobe cmemk
          sudo rm -f /dev/shm/HeapManager
          sudo ti-mctd
        basis: inferred
      - action: if the module is missing, boot a TI kernel for which `cmemk` is built
        basis: inferred
collect:
  - use: am57x-runtime-state
examples:
  fires:
    - {log: "TIOCL FATAL: The TI Multicore Tools daemon (/usr/bin/ti-mctd) is not running.", line: 1}
  silent:
    - log: Started TI MultiCore Tools Daemon.
