summary: Linux cannot read a remote core's firmware file
title: Linux cannot read the firmware of {{ failure.processor }}
title_if:
  - {if: image, title: "Linux cannot read `{{ image }}`, the firmware of {{ failure.processor }}"}
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_firmware_missing
also:
  named: {kind: rproc_firmware_missing, where: {processor: {same_as: failure.processor}, image: {present: true}}}
let:
  image: named.image and named.image.split("/") | last
if: (failure.role in ["c7x", "unknown"] or (failure.role == "helper" and channel_failed)) and (failure.role != "unknown" or may_be_ti_board)
supersedes: [other-cores-have-no-firmware]
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the name in `/lib/firmware` is a link that leads back to itself
    confidence: likely
    if: failure.errno == -40
    because: error -40 means too many levels of symbolic links
    fixes:
      - &point-link
        action: make the link in `/lib/firmware` point to the SDK's firmware file, and reboot. This lists both
        snippet: ls -l /lib/firmware/{{ image or [] }} /lib/firmware/vision_apps_*/
        if: host != "pc"
        basis: inferred
  - summary: the firmware file is empty, or is a folder
    confidence: likely
    if: failure.errno in [-21, -22]
    because: a copy that was not followed by `sync`, or a full SD card, leaves an empty file
    fixes:
      - use: restore-core-firmware
  - summary: the firmware is not installed in `/lib/firmware`, or its link there leads nowhere
    confidence: possible
    if: failure.errno not in [-21, -22, -40]
    because: that name is a link to the Edge AI or vision_apps firmware, which TI's other images do not have
    evidence:
      - {if: failure.errno == -2 and failure.role != "unknown", then: likely, because: error -2 means that there is no such file}
    fixes:
      - *point-link
      - action: if the firmware is not there at all, write TI's Edge AI image to the SD card, which erases the card
        basis: inferred
  - summary: the driver started before the root file system was mounted
    confidence: possible
    if: failure.errno == -2
    because: a driver that is built into the kernel asks for its firmware early in the boot
    fixes:
      - action: build the K3 remoteproc drivers as modules, or put the firmware into the initramfs
        basis: inferred
collect:
  - use: doctor-on-board
examples:
  fires:
    - log: |
        [    5.902114] remoteproc remoteproc0: Direct firmware load for am62a-c71_0-fw failed with error -2
        [    5.911020] remoteproc remoteproc0: request_firmware failed: -2
      line: 1
      says: ["error: Linux cannot read `am62a-c71_0-fw`", "likely: the firmware is not installed"]
    - log: |
        [    5.802114] remoteproc remoteproc2: 64800000.dsp is available
        [    5.911020] remoteproc remoteproc2: request_firmware failed: -22
      line: 2
      says: is empty
    - log: "[    5.902114] remoteproc remoteproc1: loading /lib/firmware/j7-c71_0-fw failed with error -40"
      line: 1
      says: back to itself
    - log: |
        [    5.902114] remoteproc remoteproc4: Direct firmware load for j7-main-r5f0_0-fw failed with error -2
        IPC: ERROR: Unable to create TX channels for CPU [mcu2_0] !!!
      line: 1
  silent:
    - log: "[    5.902114] remoteproc remoteproc4: Direct firmware load for j7-main-r5f1_0-fw failed with error -2"
    - log: |
        [    2.902114] remoteproc remoteproc0: Direct firmware load for j7-c71_0-fw failed with error -2
        [   31.120400] remoteproc remoteproc0: remote processor 64800000.dsp is now up
