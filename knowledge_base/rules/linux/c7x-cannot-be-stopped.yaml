summary: remoteproc cannot stop a remote core
title: Linux could not stop {{ failure.processor }}
severity: error
severity_if: {info: failure.role not in failing_roles}
tells: symptom
when:
  failure: rproc_stop_failed
if: failure.role != "unknown" or may_be_ti_board
explains: [rproc_stop_failed, {kind: [other_error, complaint], after: failure, near: 2}]
causes:
  - summary: the core's firmware does not answer the request to stop
    confidence: likely
    because: a core that has hung cannot answer, and some firmware never does
    fixes:
      - action: reboot the board in order to restart the core or to load new firmware
        if: host != "pc"
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        [    6.410022] remoteproc remoteproc2: Booting fw image j7-c71_0-fw, size 13107200
        [  911.002310] remoteproc remoteproc2: can't stop rproc: -110
      line: 2
      says: "error: Linux could not stop the C7x"
  silent:
    - log: "[  911.002310] remoteproc remoteproc5: stopped remote processor 64800000.dsp"
