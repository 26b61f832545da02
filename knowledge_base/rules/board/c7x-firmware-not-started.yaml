summary: Linux cannot start the C7x's firmware
title: "Linux could not start the C7x's firmware `{{ failure.image or c7x.image }}`"
severity: error
when:
  failure: [rproc_firmware_missing, rproc_boot_failed]
  c7x:
    - {kind: rproc_booting, where: {rproc: {same_as: failure.rproc}, image: {contains: [c71, c7x]}}}
    - {kind: rproc_firmware_missing, where: {rproc: {same_as: failure.rproc}, image: {contains: [c71, c7x]}}}
unless:
  - {kind: rproc_up, where: {rproc: {same_as: failure.rproc}}, after: failure}
explains:
  - {kind: [aftermath, runtime_fallout, rpmsg_endpoint_missing]}
  - {kind: rproc_boot_failed, where: {rproc: {same_as: failure.rproc}}}
causes:
  - summary: the firmware file is missing from `/lib/firmware`, or is not built for this board
    confidence: possible
    because: that name in `/lib/firmware` is usually a link to the SDK's Edge AI or vision_apps firmware
    evidence:
      - {if: failure.errno == -2, then: likely, because: error -2 means that there is no such file}
    fixes:
      - action: install the SDK's C7x firmware in `/lib/firmware`, and reboot. This command shows whether the file exists
        snippet: ls -lL /lib/firmware/{{ failure.image or c7x.image }}
        basis: inferred
collect:
  - use: doctor-on-board
examples:
  fires:
    - log: "[    5.902114] remoteproc remoteproc0: Direct firmware load for am62a-c71_0-fw failed with error -2"
      line: 1
      says: /lib/firmware/am62a-c71_0-fw
  silent:
    - log: "[    5.902114] remoteproc remoteproc4: Direct firmware load for j7-main-r5f1_0-fw failed with error -2"
