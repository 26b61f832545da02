summary: remoteproc cannot stop the C7x
title: Linux could not stop the C7x
severity: warning
when:
  failure: rproc_stop_failed
  c7x: {kind: rproc_booting, where: {rproc: {same_as: failure.rproc}, image: {contains: [c71, c7x]}}}
causes:
  - summary: the C7x's firmware does not answer the request to stop
    confidence: likely
    because: a core that has hung cannot answer, and some firmware never does
    fixes:
      - action: reboot the board in order to restart the C7x or to load new firmware
        basis: inferred
examples:
  fires:
    - log: |
        [    6.410022] remoteproc remoteproc2: Booting fw image j7-c71_0-fw, size 13107200
        [  911.002310] remoteproc remoteproc2: can't stop rproc: -110
      line: 2
  silent:
    - log: "[  911.002310] remoteproc remoteproc5: can't stop rproc: -110"
