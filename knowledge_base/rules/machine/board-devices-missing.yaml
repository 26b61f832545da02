summary: the board lacks a device file that OpenVX opens
title: the board has no {{ devices | map(attribute="path") | code | listing }}, which OpenVX needs to reach the C7x
severity: warning
when:
  devices: {kind: board_device_missing, all: true}
if: not (c7x_stopped or c7x_without_endpoint or shared_heap_absent)
causes:
  - summary: "`doctor` ran in a container that has only some of the board's device files, or the kernel is not the SDK's"
    confidence: likely
    because: the kernel creates these files only with `CONFIG_DEVMEM` and its rpmsg drivers
    fixes:
      - use: give-container-devices
      - action: if you built the kernel yourself, build it again with the configuration of the SDK's kernel
        basis: inferred
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: device path=/dev/rpmsg_ctrl0 state=usable [board 2]
        tidldiag-doctor: listed subject=devices [board 3]
      line: 3
      says: has no `/dev/mem`, which
  silent:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: device path=/dev/mem state=usable [board 2]
        tidldiag-doctor: device path=/dev/rpmsg_ctrl0 state=usable [board 3]
        tidldiag-doctor: listed subject=devices [board 4]
