summary: the board has no heap for the memory that Linux shares with the C7x
title: the shared heap `/dev/dma_heap/{{ heap.name }}` does not exist
severity: error
severity_if: {warning: host == "pc"}
when:
  heap: {kind: board_shared_heap, where: {state: absent}}
if: sdk_may_be(">=8.0")
causes:
  - summary: the device tree that was booted does not reserve the heap, or the kernel lacks TI's carveout heap driver
    confidence: likely
    because: OpenVX allocates every tensor and network from this heap
    fixes:
      - use: restore-edgeai-overlay
      - action: with your own kernel or device tree, add the heap's `dma-heap-carveout` node and the driver from TI's kernel
        basis: inferred
  - summary: "`doctor` ran in a container that does not have the board's device files"
    confidence: possible
    because: a container has them only if it is started with them
    fixes:
      - use: give-container-devices
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=AM62AX [board 1]
        tidldiag-doctor: heap name=linux,cma state=usable [board 2]
        tidldiag-doctor: listed subject=heaps [board 3]
      line: 3
      says: carveout_edgeai_shared-memories
  silent:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: heap name=vision_apps_shared-memories state=usable [board 2]
        tidldiag-doctor: listed subject=heaps [board 3]
