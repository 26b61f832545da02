summary: a remote core's log ends while its firmware waits to start
title: the log of {{ waiting.core }} ends while its firmware waits for the other remote cores to start
title_if:
  - if: waiting.awaited == "linux"
    title: the log of {{ waiting.core }} ends while its firmware waits for Linux to open the IPC channel
severity: info
inconclusive: true
when:
  waiting: {kind: firmware_waiting, where: {core: {present: true}}}
unless:
  - {level: [error, warning, info, progress], where: {core: {same_as: waiting.core}}, after: waiting}
causes:
  - summary: another core of the firmware build has not started
    confidence: possible
    if: waiting.awaited == "cores"
    because: every core waits here for all the others, so one that is missing or stuck also stops the C7x
    fixes:
      - use: restore-edgeai-overlay
      - use: use-one-sdk-release
  - summary: Linux has not attached to the core, because the device tree does not match the firmware
    confidence: possible
    if: waiting.awaited == "linux"
    because: the firmware waits until the remoteproc driver has set up its message queues
    fixes:
      - use: restore-edgeai-overlay
      - use: copy-reserved-memory
  - summary: the log was cut short
    confidence: possible
    because: a core that starts normally prints its next line within seconds
collect:
  - use: doctor-on-board
  - use: remote-core-states
examples:
  fires:
    - log: |
        [C7x_1 ]     11.200100 s: IPC: HLOS is ready !!!
        [C7x_1 ]     11.200900 s: APP: Syncing with 5 CPUs ... !!!
      line: 2
    - log: "[C7x_1 ]     11.200100 s: IPC: Waiting for HLOS to be ready ... !!!"
      line: 1
      says: "waits for Linux"
  silent:
    - log: |
        [C7x_1 ]     11.200900 s: APP: Syncing with 5 CPUs ... !!!
        [C7x_1 ]     11.900200 s: APP: Syncing with 5 CPUs ... Done !!!
