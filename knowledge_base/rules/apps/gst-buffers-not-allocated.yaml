summary: a TI GStreamer element cannot allocate its buffers
title: "`{{ failure.element or 'a TI element' }}` could not allocate its buffers"
severity: error
tells: symptom
when:
  failure:
    kind: gst_plugin_error
    where:
      message:
        contains: [Unable to allocate, Could not allocate, activate bufferpool, add new pool, create new pool, TIOVX pool failed,
                   create output buffers, create input buffers, Unable to acquire]
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the shared memory heap is used up
    confidence: likely
    because: every element keeps a pool of frames there, and the demo that starts at boot may be using it too
    fixes:
      - action: >-
          stop other video programs, and lower the elements' `pool-size`, `in-pool-size` or `out-pool-size`, or the
          resolution
        basis: inferred
      - use: reboot-the-board
collect:
  - use: doctor-on-board
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxallocator gsttiovxallocator.c:310:gst_alloc:<tiovxallocator0> Unable to allocate dma memory buffer: -8", line: 1}
  silent:
    - log: "ERROR v4l2 gstv4l2bufferpool.c:310:start:<cam> Unable to allocate buffers"
