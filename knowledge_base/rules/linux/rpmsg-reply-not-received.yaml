summary: a remote core answers a program that has gone
title: a remote core sent a message to a port that no program has open
severity: info
when:
  messages: {kind: rpmsg_not_received, all: true}
causes:
  - summary: the program ended or was killed before the core answered
    confidence: likely
    because: the core finishes its work and answers all the same. It may still hold that program's memory
    fixes:
      - use: reboot-the-board
examples:
  fires:
    - {log: "[  88.100100] virtio_rpmsg_bus virtio2: msg received with no recipient", line: 1}
  silent:
    - log: "[   8.100100] virtio_rpmsg_bus virtio2: rpmsg host is online"
