summary: a remote core has not opened its message endpoint
title: a remote core has not opened the rpmsg endpoint through which Linux talks to it
title_if:
  - if: failures[0].device
    title: the firmware of the remote core `{{ failures[0].device }}` is not running, so Linux cannot talk to it
severity: error
tells: symptom
when:
  failures: {kind: rpmsg_endpoint_missing, all: true}
explains: [aftermath, command_not_sent, command_timed_out, gst_fallout]
causes:
  - summary: the core's firmware did not start, or is not the SDK's Edge AI or vision_apps firmware
    confidence: likely
    because: the firmware opens the endpoint late in its start, after all the other cores have started too
    fixes:
      - use: reboot-the-board
      - use: restore-edgeai-overlay
      - use: use-one-sdk-release
collect:
  - use: doctor-on-board
  - use: remote-core-states
examples:
  fires:
    - log: "_rpmsg_char_find_ctrldev: could not find the matching rpmsg_ctrl device for virtio2.rpmsg_chrdev.-1.13"
      line: 1
    - log: "_rpmsg_char_find_rproc: 64800000.dsp does not have any virtio devices!"
      line: 1
      says: "`64800000.dsp` is not running"
  silent:
    - log: |
        _rpmsg_char_find_ctrldev: could not find the matching rpmsg_ctrl device for virtio2.rpmsg_chrdev.-1.13
        IPC: ERROR: Unable to create TX channels for CPU [c7x_1] !!!
