summary: a mailbox cluster has no channels
title: the mailbox `{{ lack.device }}` has no channels, so no remote core can use it
severity: warning
severity_if: {info: started or tidl_ran or application_started}
when:
  lack: mailbox_without_channels
also:
  started: {kind: rproc_up, cite: false}
if: lack.device.startswith(("31f8", "290"))  # The mailboxes of TI's K3 SoCs.
causes:
  - summary: the device tree enables the mailbox cluster, but gives it no channel nodes
    confidence: certain
    because: this matters only if a core's `mboxes` should name one of its channels
    fixes:
      - action: copy the cluster's channel nodes from the SDK's device tree, or disable the cluster if no core uses it
        basis: inferred
examples:
  fires:
    - log: "[    2.100100] omap-mailbox 29010000.mailbox: no available mbox devices found"
      line: 1
      says: "warning: the mailbox"
    - log: |
        [    2.100100] omap-mailbox 29030000.mailbox: no available mbox devices found
        [    6.100100] remoteproc remoteproc0: remote processor 7e000000.dsp is now up
      line: 1
      says: "info: the mailbox"
  silent:
    - log: "[    2.100100] omap-mailbox 29000000.mailbox: omap mailbox rev 0x66fca100"
