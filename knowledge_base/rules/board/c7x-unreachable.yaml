summary: Linux cannot open a channel to the C7x
title: "Linux cannot open an IPC channel to {{ failures | map(attribute='cpu') | code | listing or 'a remote core' }}"
about: "`IPC: Init ... Done` is printed even so, and a core that remoteproc shows as `running` may still be stuck."
severity: error
when:
  failures:
    - {kind: ipc_channel_failed, where: {cpu: {starts_with: c7}}, all: true}
    - {kind: ipc_channel_failed, where: {cpu: {present: false}}, all: true}
also:
  others: {kind: ipc_channel_failed, where: {cpu: {present: true, lacks: c7}}, all: true}
  endpoints: {kind: rpmsg_endpoint_missing, all: true}
  not_started: {kind: rpmsg_endpoint_missing, where: {device: {present: true}}, cite: false}
supersedes: [other-core-unreachable, remote-core-has-no-endpoint]
explains: [aftermath, runtime_fallout, gst_fallout, run_timed_out]
causes:
  - summary: the C7x is stuck after a crash or a killed process, or did not start on this boot
    confidence: possible
    because: this is the cause if TIDL worked before with the same SD card image
    evidence:
      - if: c7x_without_endpoint
        then: likely
        because: "`doctor` shows that the C7x runs, but has not opened its message endpoint"
      - {if: c7x_stopped, then: excluded}
    fixes:
      - use: reboot-the-board
  - summary: the firmware did not start, because the device tree or the bootloader is not that of this SDK
    confidence: possible
    because: the firmware needs its reserved memory, its timers, and system firmware of its own release
    evidence:
      - if: not_started
        then: likely
        because: Linux has no message queues for `{{ not_started.device }}`, which it makes when the firmware starts
      - if: others
        then: likely
        because: "Linux cannot reach {{ others | map(attribute='cpu') | code | listing }} either"
      - if: c7x_stopped
        then: likely
        because: "`doctor` shows that the C7x `{{ c7x_stopped.name }}` is {{ c7x_stopped.state }}"
      - {if: c7x_ready, then: excluded}
    fixes:
      - use: restore-edgeai-overlay
      - action: start the board with the bootloader of this SDK, and not with an older one that is left in eMMC or flash
        basis: inferred
  - summary: the application is not allowed to open `/dev/rpmsg*`
    confidence: possible
    if: not endpoints and not c7x_stopped
    because: by default only root may open these device files, and a container does not see them
    evidence:
      - if: device_denied
        then: likely
        because: "`doctor` was not allowed to open `{{ device_denied.path or device_denied.name }}`"
    fixes:
      - use: run-as-root
collect:
  - use: doctor-on-board
  - use: remote-core-states
examples:
  fires:
    - log: |
        IPC: ERROR: Unable to create TX channels for CPU [mcu2_0] !!!
        IPC: ERROR: Unable to create TX channels for CPU [c7x_1] !!!
        APP: ERROR: IPC init failed !!!
      line: 2
      says: ["`c7x_1`", "likely: the firmware did not start"]
  silent:
    - log: "IPC: ERROR: Unable to create TX channels for CPU [mcu3_0] !!!"
