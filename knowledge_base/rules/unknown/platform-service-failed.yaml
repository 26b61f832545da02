summary: a service under OpenVX fails, such as IPC, DMA or a lock
title: "{{ fault.speaker }} could not use a service of the platform, such as IPC, DMA or a lock"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: platform-or-ipc}}
also:
  short:
    kind: [platform_error, vx_error, other_error]
    where: {statement: {same_as: fault.statement, contains: [thread, task, event]}, core: {present: false}}
    cite: false
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the process has no thread or file descriptor left
    confidence: possible
    if: short
    because: the line is about a thread, a task or an event, and each needs one
    fixes:
      - action: check the limits of the process, and initialise OpenVX only once in it
        snippet: ulimit -n -u
        basis: inferred
  - summary: a remote core is not running, or an application that was killed still holds its resources
    confidence: possible
    applies: {host: board}
    because: Linux and the remote cores share these services, and nothing frees them after a crash
    fixes:
      - use: reboot-the-board
  - summary: the user may not open the devices, or the firmware and the libraries are from different SDK releases
    confidence: possible
    applies: {host: board}
    because: this layer opens the shared memory and the channels to the other cores, before any model runs
    fixes:
      - use: run-as-root
      - use: use-one-sdk-release
collect:
  - use: doctor-on-board
  - use: c7x-log
  - use: give-whole-log
examples:
  fires:
    - log: |
        IPC: ERROR: Unable to create the worker thread !!!
      line: 1
      says: "ulimit"
    - log: |
        [C7x_1 ]    55.100100 s: UDMA : ERROR: ring is stuck !!!
      line: 1
      says: "reboot"
      omits: "ulimit"
  silent:
    - log: |
        IPC: Init ... Done !!!
