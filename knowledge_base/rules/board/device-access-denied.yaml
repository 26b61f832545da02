summary: the process may not open a device that OpenVX needs
title: "the process cannot open `{{ failure.device_file }}`"
severity: error
when:
  failure: device_unavailable
explains: [aftermath, runtime_fallout, gst_fallout, dma_heap_unavailable, device_unavailable]
causes:
  - summary: it is not running as root, or its container lacks the devices
    confidence: possible
    because: TIOVX needs `/dev/mem`, `/dev/rpmsg*`, `/dev/remoteproc0` and `/dev/dma_heap` to reach the other cores
    evidence:
      - {if: failure.device_file == "/dev/mem", then: likely}
    fixes:
      - use: run-as-root
  - summary: the kernel does not offer that device
    confidence: possible
    because: that is the cause if it fails for root too, on a kernel or device tree that is not the SDK's
    fixes:
      - action: see whether it exists; if not, boot the SDK's kernel and device tree, or copy their settings
        snippet: ls -l {{ failure.device_file }}
        basis: inferred
examples:
  fires:
    - log: |
        APP_LOG: ERROR: Unable to open /dev/mem !!!
        APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!
        APP: ERROR: Log writer init failed !!!
      line: 1
      says: "likely: it is not running as root"
    - log: "MEM: ERROR: /dev/remoteproc0 open failed !!!"
      line: 1
      says: ls -l /dev/remoteproc0
  silent:
    - log: "APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!"
