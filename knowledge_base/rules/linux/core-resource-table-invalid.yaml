summary: a remote core's firmware has no valid resource table
title: the resource table in the firmware of {{ failure.processor }} is not valid
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_resource_table_invalid
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the firmware was built without a whole resource table, or for a system without Linux
    confidence: likely
    because: Linux reads the core's message queues and trace buffer from the section `.resource_table`
    fixes:
      - action: rebuild the firmware for Linux with the SDK's linker script, which keeps `.resource_table` whole
        basis: inferred
      - use: restore-core-firmware
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        [    6.100200] remoteproc remoteproc1: powering up 7e000000.dsp
        [    6.110200] remoteproc remoteproc1: vdev rsc is truncated
        [    6.120200] remoteproc remoteproc1: Failed to process resources: -22
      line: 2
  silent:
    - log: "[    6.110200] remoteproc remoteproc1: unsupported resource 65538"
