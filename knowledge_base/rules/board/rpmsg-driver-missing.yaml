summary: the kernel lacks a driver that reaches the remote cores
title: the kernel module `{{ failure.module }}` is not loaded, so Linux cannot talk to the remote cores
severity: error
when:
  failure: rpmsg_driver_missing
explains: [aftermath, runtime_fallout, gst_fallout, rpmsg_driver_missing]
causes:
  - summary: the modules of the running kernel are not installed, or the kernel was built without this one
    confidence: likely
    because: OpenVX sends every command to the C7x through it, and a new kernel needs its own folder in `/lib/modules`
    fixes:
      - action: load the module. If it is not found, install this kernel's modules, or build it with `{{ failure.option }}`
        snippet: modprobe {{ failure.module }}
        basis: inferred
examples:
  fires:
    - {log: rpmsg_chrdev driver is not enabled/installed, line: 1, says: modprobe rpmsg_char}
    - {log: rpmsg bus driver is not enabled/installed, line: 1, says: modprobe virtio_rpmsg_bus}
  silent:
    - log: "virtio_rpmsg_bus virtio0: creating channel rpmsg_chrdev addr 0xd"
