summary: rpmsg refuses a message or an endpoint
title: the program calls ti-rpmsg-char in a way that the library refuses
title_if:
  - {if: failure.problem == "long", title: "a message of {{ failure.size }} bytes is too long for rpmsg"}
  - {if: failure.problem == "busy", title: the program cannot open its rpmsg endpoint}
  - {if: failure.problem == "address", title: rpmsg cannot send a message that lacks the address of an endpoint}
  - {if: failure.problem == "kernel", title: the kernel does not know the request with which ti-rpmsg-char makes an endpoint}
  - {if: failure.problem == "reserved", title: "the local rpmsg port {{ failure.index }} is reserved"}
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rpmsg_request_refused
if: failure.role != "unknown" or may_be_ti_board
explains: [rpmsg_request_refused, aftermath, runtime_fallout]
causes:
  - summary: an rpmsg message holds at most 496 bytes
    confidence: likely
    if: failure.problem == "long"
    because: each buffer has 512 bytes, of which the header takes 16
    fixes:
      - action: keep each message at 496 bytes or less, and pass larger data through shared memory
        basis: inferred
  - summary: another process already has the endpoint's port open
    confidence: likely
    if: failure.problem == "busy"
    because: a local port belongs to one process at a time, and the demo that starts at boot may hold it
    fixes:
      - action: stop the other process that uses rpmsg, or ask for another local port. This lists the processes
        snippet: ls -l /proc/[0-9]*/fd/* 2>/dev/null | grep /dev/rpmsg
        basis: inferred
  - summary: ports below 1024 are kept for the system's services
    confidence: certain
    if: failure.problem == "reserved"
    because: the library checks the local address before it creates the endpoint
    fixes:
      - action: pass `RPMSG_ADDR_ANY`, or a port of 1024 or more, as the local endpoint of `rpmsg_char_open`
        basis: inferred
  - summary: the endpoint was made without the remote core's port
    confidence: likely
    if: failure.problem == "address"
    because: "`RPMSG_ADDR_ANY` (0xffffffff) is no address to send to"
    fixes:
      - action: give the endpoint the port on which the remote firmware listens as its destination address
        basis: inferred
  - summary: "`libti_rpmsg_char.so` and the kernel are from different SDK releases"
    confidence: likely
    if: failure.problem == "kernel"
    because: the library sent the request to a device whose driver does not have it
    fixes:
      - action: use the `libti_rpmsg_char.so` and the kernel modules of one SDK, also inside a container
        basis: inferred
  - summary: the library was not initialised, or an argument of the call is wrong
    confidence: likely
    if: failure.problem == "misused"
    because: the library checks these before it opens any device
    fixes:
      - action: call `rpmsg_char_init` first, and give `rpmsg_char_open` a fixed remote port and a short endpoint name
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - {log: "[  88.100100] rpmsg_chrdev virtio2.rpmsg_chrdev.-1.14: message is too big (600)", line: 1, says: "496"}
    - {log: "[  88.100100] rpmsg rpmsg3: failed to open rpmsg_chrdev", line: 1}
    - {log: "_rpmsg_char_create_eptdev: invalid local address 14, should be more than 1024", line: 1}
    - {log: rpmsg_char_open cannot be invoked without initialization, line: 1}
    - log: |
        root@am68a-sk:~# dmesg
        [   91.204110] virtio_rpmsg_bus virtio1: invalid addr (src 0x400, dst 0xffffffff)
      line: 2
      says: destination address
    - log: "_rpmsg_char_create_eptdev: ctrl_fd ioctl: Inappropriate ioctl for device"
      line: 1
      says: kernel modules
  silent:
    - log: "[   8.100100] virtio_rpmsg_bus virtio2: creating channel rpmsg_chrdev addr 0xd"
