summary: a C7x of the board is not running
title: the C7x `{{ c7x.name }}` is not running; its state is `{{ c7x.state }}`
title_if:
  - if: c7x.state == "absent"
    title: Linux does not list the C7x `{{ c7x.name }}` among its remote cores
severity: error
severity_if: {warning: not c7x.first or host == "pc"}
when:
  c7x: {kind: board_c7x, where: {state: {present: true, not: [running, attached]}}}
subjects: c7x.name
causes:
  - summary: the C7x's firmware file is missing
    confidence: likely
    if: c7x.firmware and not c7x.image
    because: "`/lib/firmware/{{ c7x.firmware }}` does not exist, or is a link that leads nowhere"
    fixes:
      - use: use-one-sdk-release
  - summary: the C7x crashed while it ran a model
    confidence: likely
    if: c7x.state == "crashed"
    because: a C7x that has crashed is not restarted reliably without a reboot
    fixes:
      - use: reboot-the-board
  - summary: the device tree does not enable the C7x, or does not reserve the memory that its firmware needs
    confidence: possible
    if: c7x.state != "crashed"
    because: Linux starts a remote core only if its node is enabled and its firmware fits the reserved memory
    evidence:
      - if: c7x.state == "absent"
        then: likely
    fixes:
      - use: restore-edgeai-overlay
collect:
  - action: read on the board what Linux said when it tried to start the C7x
    snippet: dmesg | grep -iE 'remoteproc|rproc'
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=64800000.dsp state=offline firmware=j7-c71_0-fw image=- [board 2]
      line: 2
      says: "likely: the C7x's firmware file is missing"
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=AM62AX [board 1]
        tidldiag-doctor: listed subject=processors [board 2]
      line: 2
      says: does not list the C7x `7e000000.dsp`
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=64800000.dsp state=crashed firmware=j7-c71_0-fw image=c7x_1.out [board 2]
      line: 2
      says: "reboot"
  silent:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=5d00000.r5f state=offline firmware=j7-main-r5f0_1-fw image=- [board 2]
