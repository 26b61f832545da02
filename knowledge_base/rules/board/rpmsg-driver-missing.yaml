summary: the kernel lacks the rpmsg character driver
title: the kernel has no `rpmsg_chrdev` driver, so Linux cannot talk to the remote cores
severity: error
when:
  failure: rpmsg_driver_missing
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the module `rpmsg_char` is not loaded, or the kernel was built without it
    confidence: likely
    because: OpenVX sends every command to the C7x through this driver
    fixes:
      - action: load the module; if it does not exist, use the SDK's kernel, or build yours with `CONFIG_RPMSG_CHAR`
        snippet: modprobe rpmsg_char
        basis: inferred
examples:
  fires:
    - log: rpmsg_chrdev driver is not enabled/installed
      line: 1
  silent:
    - log: "virtio_rpmsg_bus virtio0: creating channel rpmsg_chrdev addr 0xd"
