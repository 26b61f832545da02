summary: a message cannot be sent to a remote core
title: OpenVX could not send a message to a remote core
severity: error
tells: symptom
when:
  failure: command_not_sent
explains: [aftermath, network_fallout, gst_fallout, command_not_sent, command_timed_out]
causes:
  - summary: the firmware of the remote core is not running, or the channel to it was never opened
    confidence: possible
    because: the message did not leave Linux; an `IPC` error at the start of the application would name the core
    evidence:
      - if: c7x_stopped
        then: likely
        because: "`doctor` shows that the C7x `{{ c7x_stopped.name }}` is {{ c7x_stopped.state }}"
    fixes:
      - use: reboot-the-board
      - use: run-as-root
      - use: restore-edgeai-overlay
collect:
  - use: doctor-on-board
  - use: remote-core-states
examples:
  fires:
    - log: "  33.100100 s:  VX_ZONE_ERROR:[ownIpcSendMsg:131] OpenVX send notification failed"
      line: 1
  silent:
    - log: "REMOTE_SERVICE: Init ... Done !!!"
