summary: remoteproc refuses a command that was written to it
title: Linux does not know the word that was written to the core's `state`
title_if:
  - {if: failure.problem == "running", title: Linux cannot change the firmware of a core that is running}
  - {if: '"order" in failure.problem', title: the two R5F cores of a cluster were started or stopped in the wrong order}
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_command_refused
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [rproc_stop_failed, rproc_boot_failed, other_error, complaint], after: failure, near: 3}
causes:
  - summary: the core already runs the firmware that it loaded at boot
    confidence: certain
    if: failure.problem == "running"
    because: TI's OpenVX cores wait for each other as they start, so one of them cannot be restarted alone
    fixes:
      - action: point the core's link in `/lib/firmware` to the new file, and reboot
        if: host != "pc"
        basis: inferred
  - summary: core 0 of an R5F cluster must run whenever core 1 does
    confidence: certain
    if: '"order" in failure.problem'
    because: the driver enforces this order in split mode
    fixes:
      - action: start core 0 first and stop core 1 first, or reboot the board
        if: host != "pc"
        basis: inferred
  - summary: the word is misspelt
    confidence: likely
    if: failure.problem == "unknown"
    because: the file `state` takes only `start`, `stop` and `detach`
    fixes:
      - {action: "write `start` or `stop` to the file, in lower case", basis: inferred}
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        root@j721s2-evm:~# echo mine.out > /sys/class/remoteproc/remoteproc1/firmware
        [  311.002310] remoteproc remoteproc1: can't change firmware while running
      line: 2
    - log: "[  311.002310] k3_r5_rproc bus@100000:r5fss@5c00000: k3_r5_rproc_start: can not start core 1 before core 0"
      line: 1
    - {log: "[  311.002310] remoteproc remoteproc1: Unrecognised option: Start", line: 1}
  silent:
    - log: "[  311.002310] remoteproc remoteproc1: powering up 5d00000.r5f"
