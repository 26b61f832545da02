summary: a C7x runs, but does not take OpenVX's messages
title: the C7x `{{ c7x.name }}` runs, but has not opened the rpmsg endpoint that OpenVX uses
title_if:
  - if: is_test_image
    title: the C7x `{{ c7x.name }}` runs the IPC test firmware, which cannot run TIDL
severity: error
severity_if: {warning: not c7x.first or host == "pc"}
when:
  c7x:
    - {kind: board_c7x, where: {state: [running, attached], endpoint: absent}}
    - {kind: board_c7x, where: {state: [running, attached], image: {contains: ipc_echo}}}
let:
  is_test_image: '"ipc_echo" in c7x.image'
subjects: c7x.name
causes:
  - summary: the firmware in `/lib/firmware` is not the Vision Apps or Edge AI firmware
    confidence: possible
    because: only the Vision Apps and Edge AI firmware contain TIDL, and open OpenVX's rpmsg endpoint
    evidence:
      - if: is_test_image
        then: likely
        because: "`{{ c7x.firmware }}` leads to `{{ c7x.image }}`"
      - if: '"vx_app" in c7x.image or "edgeai" in c7x.image'
        then: excluded
    fixes:
      - use: use-one-sdk-release
  - summary: the firmware stopped during its start-up
    confidence: possible
    if: not is_test_image
    because: the remote cores wait for each other as they start, so one core that is offline or stuck holds up the rest
    fixes:
      - use: reboot-the-board
      - use: restore-edgeai-overlay
collect:
  - action: read the start-up log of the remote cores on the board, and give it to tidldiag
    snippet: /opt/vx_app_arm_remote_log.out  # end it with Ctrl-C
    if: not is_test_image
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=64800000.dsp state=running firmware=j7-c71_0-fw image=vision_apps_eaik/vx_app_rtos_linux_c7x_1.out [board 2]
        tidldiag-doctor: endpoint name=virtio2.rpmsg_chrdev.-1.13 of=5c00000.r5f [board 3]
        tidldiag-doctor: listed subject=endpoints [board 4]
      line: 2
      omits: is not the Vision Apps
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=64800000.dsp state=running firmware=j7-c71_0-fw image=ti-ipc/j721e/ipc_echo_test_c7x_1.xe71 [board 2]
      line: 2
      says: IPC test firmware
  silent:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=64800000.dsp state=running firmware=j7-c71_0-fw image=vx_app.out [board 2]
        tidldiag-doctor: endpoint name=virtio2.rpmsg_chrdev.-1.13 of=64800000.dsp [board 3]
        tidldiag-doctor: listed subject=endpoints [board 4]
