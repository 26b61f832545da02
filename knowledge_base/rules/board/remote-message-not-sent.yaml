summary: a message cannot be sent to a remote core
title: a message could not be sent to a remote core
severity: error
tells: symptom
when:
  failure: command_not_sent
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the core's firmware is not running, or its channel was never opened
    confidence: possible
    because: the message did not leave Linux; an `IPC` error at start-up would name the core
    fixes:
      - use: reboot-the-board
      - use: run-as-root
      - use: restore-edgeai-overlay
collect:
  - use: remote-core-states
examples:
  fires:
    - log: "  33.100100 s:  VX_ZONE_ERROR:[ownIpcSendMsg:131] OpenVX send notification failed"
      line: 1
  silent:
    - log: "REMOTE_SERVICE: Init ... Done !!!"
