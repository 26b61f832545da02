summary: Linux has no remoteproc device for a core that OpenVX needs
title: Linux has no remoteproc device for the remote core {{ cores | map(attribute="device") | code | listing }}
about: |
  OpenVX opens a channel to every core of its firmware build, and those cores wait for each other as they start. So one
  missing R5F can keep the C7x from ever answering.
severity: error
severity_if: {warning: worked}
when:
  cores: {kind: remote_core_not_probed, all: true}
also:
  worked: {kind: [subgraph_invoked, layer_finished], cite: false}
  r5f: {kind: remote_core_not_probed, where: {device: {ends_with: .r5f}}, cite: false}
explains: [aftermath, ipc_channel_failed, rpmsg_endpoint_missing, command_not_sent, command_timed_out, gst_fallout,
           run_timed_out]
causes:
  - summary: the device tree disables the core, or does not describe it as the SDK's firmware needs
    confidence: likely
    because: the remoteproc driver makes a device only for a core that is enabled and has its memory and mailbox
    fixes:
      - action: set `status = "okay"` on the core's node in the device tree, as the SDK's device tree does
        if: cores[0].is_absent
        basis: inferred
      - use: restore-edgeai-overlay
      - use: copy-reserved-memory
  - summary: the core's R5F cluster runs in lockstep mode, in which its two cores count as one
    confidence: possible
    if: r5f
    because: the second core of a cluster has a remoteproc device only in split mode
    fixes:
      - action: >-
          set `ti,cluster-mode = <0>` (split mode) on that R5F cluster in the device tree, give the second core its
          firmware, and reboot
        if: host != "pc"
        basis: inferred
  - summary: the remoteproc driver is not loaded, or failed to start the core
    confidence: possible
    because: the drivers are kernel modules, and log their errors only in `dmesg`
    fixes:
      - action: see whether the modules `ti_k3_r5_remoteproc` and `ti_k3_dsp_remoteproc` are loaded
        snippet: lsmod | grep remoteproc
        check: true
        basis: inferred
collect:
  - use: remote-core-states
  - use: doctor-on-board
examples:
  fires:
    - log: |
        _rpmsg_char_find_rproc: 5f00000.r5f is either not probed or not a remoteproc!
        IPC: ERROR: Unable to create TX channels for CPU [mcu3_1] !!!
      line: 1
      says: ["`5f00000.r5f`", lockstep]
    - log: "_rpmsg_char_find_rproc: 64800000.dsp device is mostly yet to be created!"
      line: 1
      omits: lockstep
  silent:
    - log: "_rpmsg_char_find_rproc: 64800000.dsp does not have any virtio devices!"
