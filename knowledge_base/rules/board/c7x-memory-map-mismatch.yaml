summary: the C7x's firmware does not fit the device tree's memory map
title: Linux cannot load the C7x's firmware, because the device tree does not reserve its memory
title_if:
  - if: failure.address
    title: Linux cannot load the C7x's firmware, because the device tree does not reserve address {{ failure.address }}
severity: error
when:
  failure: [rproc_segment_refused, rproc_memory_missing]
also:
  c7x: {kind: rproc_booting, where: {rproc: {same_as: failure.rproc}, image: {contains: [c71, c7x]}}}
if: c7x or failure.address == "0xb2100000" or failure.device in ref.runtime_words.c7x_devices
explains: [aftermath, runtime_fallout, rproc_boot_failed, rpmsg_endpoint_missing, remote_core_not_probed]
causes:
  - summary: the device tree and the firmware use different memory maps
    confidence: likely
    because: Linux loads firmware only into the memory that is reserved for that core, and the SDK's overlay reserves it
    fixes:
      - use: restore-edgeai-overlay
      - use: copy-reserved-memory
examples:
  fires:
    - log: |
        [    6.410022] remoteproc remoteproc3: Booting fw image j721s2-c71_0-fw, size 14210048
        [    6.418730] remoteproc remoteproc3: bad phdr da 0xb0100000 mem 0x98
        [    6.425118] remoteproc remoteproc3: Failed to load program segments: -22
      line: 2
    - log: "[    4.118730] k3-dsp-rproc 7e200000.dsp: device does not reserved memory regions, ret = -22"
      line: 1
  silent:
    - log: |
        [    6.410022] remoteproc remoteproc1: Booting fw image am64-main-r5f0_0-fw, size 86352
        [    6.418730] remoteproc remoteproc1: bad phdr da 0x70080000 mem 0x98
