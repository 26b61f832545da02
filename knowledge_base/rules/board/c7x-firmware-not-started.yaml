summary: Linux cannot start the C7x's firmware
title: "Linux could not start the C7x's firmware `{{ failure.image or c7x.image }}`"
severity: error
when:
  failure: [rproc_firmware_missing, rproc_boot_failed]
also:
  c7x: {kind: rproc_booting, where: {rproc: {same_as: failure.rproc}, image: {contains: [c71, c7x]}}}
unless:
  - {kind: rproc_up, where: {rproc: {same_as: failure.rproc}}, after: failure}
if: c7x or "c71" in failure.image | string or "c7x" in failure.image | string
explains: [aftermath, runtime_fallout, {kind: rproc_boot_failed, where: {rproc: {same_as: failure.rproc}}}]
causes:
  - summary: the file is missing from `/lib/firmware`, or is not a firmware for this board
    confidence: possible
    because: the name is usually a link to the SDK's Edge AI or vision_apps build
    evidence:
      - {if: failure.errno == -2, then: likely, because: error -2 means that there is no such file}
    fixes:
      - action: see where the link leads, install the SDK's firmware there, and reboot
        snippet: ls -lL /lib/firmware/{{ failure.image or c7x.image }}
        basis: inferred
collect:
  - use: remote-core-states
examples:
  fires:
    - log: "[    5.902114] remoteproc remoteproc0: Direct firmware load for am62a-c71_0-fw failed with error -2"
      line: 1
      says: /lib/firmware/am62a-c71_0-fw
  silent:
    - log: "[    5.902114] remoteproc remoteproc4: Direct firmware load for j7-main-r5f1_0-fw failed with error -2"
