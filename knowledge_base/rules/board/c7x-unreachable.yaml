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
supersedes: [other-core-unreachable]
explains: [aftermath, runtime_fallout, gst_fallout, run_timed_out]
causes:
  - summary: the C7x is stuck after a crash or a killed process, or did not come up on this boot
    confidence: possible
    because: that is the cause if it worked before on this image
    fixes:
      - use: reboot-the-board
  - summary: the firmware did not start, as the device tree or bootloader is not this SDK's
    confidence: possible
    because: the firmware needs its reserved memory and timers, and system firmware of its own release
    evidence:
      - if: others
        then: likely
        because: "{{ others | map(attribute='cpu') | code | listing }} cannot be reached either"
    fixes:
      - use: restore-edgeai-overlay
      - action: boot the bootloader that came with this SDK, not an older one left in eMMC or flash
        basis: inferred
  - summary: the process may not open `/dev/rpmsg*`
    confidence: possible
    because: only root can by default, and a container does not see them
    fixes:
      - use: run-as-root
collect:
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
