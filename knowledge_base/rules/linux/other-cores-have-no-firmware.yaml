summary: cores that do not run TIDL have no firmware
title: Linux found no firmware for cores that do not run TIDL
severity: info
when:
  missing: {kind: rproc_firmware_missing, where: {role: [helper, unused]}, all: true}
explains:
  - {kind: rproc_boot_failed, where: {role: [helper, unused]}}
causes:
  - summary: the image has firmware only for the cores that it uses, which is normal
    confidence: likely
    because: TIDL runs on the C7x. Another core matters only if OpenVX cannot open a channel to it
examples:
  fires:
    - log: "[    5.902114] remoteproc remoteproc4: Direct firmware load for j7-mcu-r5f0_1-fw failed with error -2"
      line: 1
  silent:
    - log: "[    5.902114] remoteproc remoteproc0: Direct firmware load for am62a-c71_0-fw failed with error -2"
