summary: "`doctor` cannot tell which remote core an rpmsg endpoint belongs to"
title: "`doctor` could not tell whether the C7x `{{ c7x.name }}` has opened the rpmsg endpoint that OpenVX uses"
severity: info
inconclusive: true
when:
  c7x: {kind: board_c7x, where: {first: 1, state: [running, attached], endpoint: unknown}}
  listing: {kind: doctor_listed, where: {subject: endpoints}, cite: false}
unless: [doctor_incomplete]
collect:
  - action: list the endpoints on the board. Each remote core of the firmware build should have one that ends in `.13`
    snippet: ls -l /sys/bus/rpmsg/devices/
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: processor name=64800000.dsp state=running firmware=j7-c71_0-fw image=vx_app.out [board 2]
        tidldiag-doctor: endpoint name=virtio2.rpmsg_chrdev.-1.13 of=- [board 3]
        tidldiag-doctor: listed subject=endpoints [board 4]
        tidldiag-doctor: end [board 5]
      line: 2
  silent:
    - log: "tidldiag-doctor: endpoint name=virtio2.rpmsg_chrdev.-1.13 of=- [board 1]"
