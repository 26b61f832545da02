summary: the application cannot open a device file that OpenVX needs
title: "the application cannot open `{{ failure.device_file }}`"
severity: error
when:
  failure: device_unavailable
explains: [aftermath, runtime_fallout, gst_fallout, dma_heap_unavailable, device_unavailable]
causes:
  - summary: the application is not running as root, or its container lacks the device files
    confidence: possible
    because: TIOVX needs `/dev/mem`, `/dev/rpmsg*`, `/dev/remoteproc0` and `/dev/dma_heap` to reach the other cores
    evidence:
      - {if: failure.device_file != "/dev/remoteproc0", then: likely}
      - if: device_denied
        then: likely
        because: "`doctor` was not allowed to open `{{ device_denied.path or device_denied.name }}`"
    fixes:
      - use: run-as-root
  - summary: the kernel does not provide `{{ failure.device_file }}`
    confidence: possible
    because: if root cannot open the device file either, the kernel or the device tree is probably not the SDK's
    fixes:
      - action: >-
          see whether `{{ failure.device_file }}` exists. If it does not, use the SDK's kernel and device tree
        snippet: find /dev -maxdepth 1 -path {{ failure.device_file }} -exec ls -l {} +
        check: true
        basis: inferred
collect:
  - use: doctor-on-board
examples:
  fires:
    - log: |
        APP_LOG: ERROR: Unable to open /dev/mem !!!
        APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!
        APP: ERROR: Log writer init failed !!!
      line: 1
      says: "likely: the application is not running as root"
    - log: "MEM: ERROR: /dev/remoteproc0 open failed !!!"
      line: 1
      says: -path /dev/remoteproc0
  silent:
    - log: "APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!"
