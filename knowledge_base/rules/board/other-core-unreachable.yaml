summary: Linux cannot open a channel to a core other than the C7x
title: "Linux cannot open an IPC channel to {{ failures | map(attribute='cpu') | code | listing }}"
severity: error
severity_if: {warning: tidl_ran}
tells: symptom
when:
  failures: {kind: ipc_channel_failed, where: {cpu: {present: true, lacks: c7}}, all: true}
also:
  endpoints: {kind: rpmsg_endpoint_missing, all: true}
supersedes: [remote-core-has-no-endpoint]
explains: [command_not_sent, platform_init_failed, gst_fallout]
causes:
  - summary: the firmware of that remote core is not running, or is not the SDK's firmware
    confidence: possible
    because: nodes that run on that core, such as those for cameras and scaling, will fail; TIDL itself runs on the C7x
    fixes:
      - use: reboot-the-board
      - use: restore-edgeai-overlay
collect:
  - use: doctor-on-board
  - use: remote-core-states
examples:
  fires:
    - log: "IPC: ERROR: Unable to create TX channels for CPU [mcu2_0] !!!"
      line: 1
  silent:
    - log: "IPC: ERROR: Unable to create TX channels for CPU [c7x_1] !!!"
