summary: a remote core's firmware does not fit the device tree's memory map
title: the device tree does not reserve the memory that the firmware of {{ failure.processor }} needs
title_if:
  - if: failure.address
    title: the firmware of {{ failure.processor }} needs address {{ failure.address }}, which the device tree does not reserve
  - if: failure.kind == "rproc_memory_missing"
    title: the device tree gives {{ failure.processor }} no usable reserved memory
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: [rproc_segment_refused, rproc_memory_differs, rproc_memory_missing]
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the core's `memory-region` does not list two reserved regions
    confidence: likely
    if: failure.problem == "regions"
    because: the driver needs one region for messages and one for the firmware
    fixes:
      - action: in the device tree, list the core's DMA pool first in its `memory-region`, and its firmware region second
        basis: inferred
      - use: restore-edgeai-overlay
  - summary: the first region in the core's `memory-region` is not a DMA pool that Linux has reserved
    confidence: likely
    if: failure.problem == "pool"
    because: the driver keeps the core's message queues in that region
    fixes:
      - action: >-
          in the device tree, give that region `compatible = "shared-dma-pool"` and `no-map`, and an address that no other
          region uses
        basis: inferred
      - use: restore-edgeai-overlay
  - summary: the core's firmware region lacks `no-map`, or overlaps memory that Linux uses
    confidence: likely
    if: failure.problem == "mapping"
    because: the driver cannot map memory that Linux has already mapped as ordinary RAM
    fixes:
      - action: in the device tree, give the region `no-map`, and an address that no other region uses
        basis: inferred
      - use: restore-edgeai-overlay
  - summary: the device tree and the firmware use different memory maps
    confidence: likely
    if: not failure.problem
    because: Linux loads firmware only into the memory that is reserved for that core, and the SDK's overlay reserves it
    fixes:
      - use: restore-edgeai-overlay
      - use: copy-reserved-memory
      - action: if U-Boot starts the core, give U-Boot the same firmware as Linux has in `/lib/firmware`
        if: failure.kind == "rproc_memory_differs"
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        [    6.410022] remoteproc remoteproc3: Booting fw image j721s2-c71_0-fw, size 14210048
        [    6.418730] remoteproc remoteproc3: bad phdr da 0xb0100000 mem 0x98
        [    6.425118] remoteproc remoteproc3: Failed to load program segments: -22
      line: 2
      says: "error: the firmware of the C7x needs address 0xb0100000"
    - log: "[    4.118730] k3-dsp-rproc 7e200000.dsp: device does not reserved memory regions, ret = -22"
      line: 1
    - log: "[    4.118730] k3-dsp-rproc 64800000.dsp: error -EINVAL: device cannot initialize DMA pool"
      line: 1
      says: shared-dma-pool
    - log: |
        [    6.410022] remoteproc remoteproc3: powering up 5c00000.r5f
        [    6.418730] remoteproc remoteproc3: Registered carveout doesn't fit da request
      line: 2
      says: "error: the device tree does not reserve the memory that the firmware of the R5F core `5c00000.r5f`"
    - log: |
        [    6.410022] remoteproc remoteproc1: Booting fw image am64-main-r5f0_0-fw, size 86352
        [    6.418730] remoteproc remoteproc1: bad phdr da 0x70080000 mem 0x98
      line: 2
      says: "info: the firmware"
    - log: "[    4.118730] k3-dsp-rproc 7e000000.dsp: failed to map reserved memory#1 at 0x99900000 of size 0x1f00000"
      line: 1
      says: "no-map"
  silent:
    - log: "[    4.118730] k3-dsp-rproc 64800000.dsp: assigned reserved memory node c71-dma-memory@a8000000"
