summary: a remote core's node in the device tree is not complete
title: the device tree's node for {{ failure.processor }} is not what the driver needs
title_if:
  - if: failure.property
    title: "`ti,{{ failure.property }}` is missing or wrong in the device tree's node for {{ failure.processor }}"
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_node_invalid
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the node was edited, or the device tree is from another kernel release
    confidence: likely
    because: the driver reads the core's firmware name, memories and system-firmware ids from that node
    fixes:
      - action: copy the core's node from the device tree of this kernel's SDK, with the property that the line names
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: "[    4.118730] k3-dsp-rproc 7e000000.dsp: missing 'ti,sci-dev-id' property"
      line: 1
      says: "`ti,sci-dev-id` is missing"
    - log: "[    4.118730] k3-dsp-rproc 7e000000.dsp: found no memory resource for l2sram"
      line: 1
  silent:
    - log: "[    4.118730] k3-dsp-rproc 7e000000.dsp: configured DSP for remoteproc mode"
