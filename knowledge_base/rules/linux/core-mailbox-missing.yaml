summary: Linux has no mailbox for a remote core
title: Linux has no mailbox through which to signal {{ failure.processor }}
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_mailbox_missing
if: failure.role != "unknown" or may_be_ti_board
explains:
  - {kind: [core_start_fault, rproc_said], where: {processor: {same_as: failure.processor}}}
  - {kind: [rproc_boot_failed, rproc_memory_missing], where: {role: {same_as: failure.role}}, after: failure, near: 3}
  - {kind: [aftermath, runtime_fallout, gst_fallout, rpmsg_endpoint_missing, remote_core_not_probed]}
causes:
  - summary: the core's mailbox is disabled in the device tree, or its driver is not loaded
    confidence: likely
    because: the core's `mboxes` must name a channel of an enabled mailbox cluster. Error -517 means that no driver has it yet
    fixes:
      - action: >-
          in the device tree, set `status = "okay"` on the mailbox cluster that the core's `mboxes` names, and give it the
          SDK's channel nodes
        basis: inferred
      - action: load the mailbox driver's module; a kernel of your own needs `CONFIG_OMAP2PLUS_MBOX`
        snippet: modprobe omap_mailbox
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        [    7.100100] k3-dsp-rproc 7e000000.dsp: mbox_request_channel failed: -19
        [    7.100900] remoteproc remoteproc1: can't start rproc 7e000000.dsp: -16
      line: 1
      says: "error: Linux has no mailbox through which to signal the C7x"
  silent:
    - log: "[    2.100100] omap-mailbox 29000000.mailbox: omap mailbox rev 0x66fca100"
