summary: a library under OpenVX cannot start
title: "OpenVX could not start, because this part of the platform failed: {{ fault.part }}"
title_if:
  - {if: not fault.part, title: TI's memory and IPC library reported an error}
severity: error
recognises: failure
tells: symptom
when:
  fault: [platform_init_failed, platform_error]
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the board is not set up as the SDK expects, or the user may not open its devices
    confidence: possible
    because: this layer opens the shared memory and the channels to the other cores, before any model runs
    fixes:
      - action: >-
          reboot the board and run one of the SDK's demos as root. If that works, the fault is in how your application
          starts OpenVX
        applies: {host: board}
        basis: inferred
collect:
  - use: doctor-on-board
  - use: give-whole-log
examples:
  fires:
    - log: "APP: ERROR: Remote service init failed !!!"
      line: 1
      says: "failed: Remote service"
    - log: |
        MEM: ERROR:
      line: 1
      says: memory and IPC library
  silent:
    - log: "IPC: Init ... Done !!!"
