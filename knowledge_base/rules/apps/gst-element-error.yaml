summary: another error of a TI GStreamer element
title: "`{{ failure.element or 'a TI element' }}` failed: `{{ failure.message }}`"
about: |
  TI's elements print most of these errors after an OpenVX call has failed, whose own line comes first. None of them is
  about the model.
severity: error
tells: consequence
general: true
when:
  failure: gst_plugin_error
also:
  on_buffer:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: [buffer, pool, handle, memory, exemplar, allocator], lacks: subclass}}
    cite: false
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the element got a buffer that is not in TI's shared memory, or not of the size that its caps state
    if: on_buffer
    confidence: possible
    because: TI's elements pass buffers to the other cores without a copy, and another element between them can replace these
    fixes:
      - action: link TI's elements directly or through `queue`, and put `tiovxmemalloc` after a source that is not TI's
        basis: inferred
  - summary: the element's pads or properties are not set as it needs, or its plugin is from another SDK than the firmware
    confidence: possible
    because: the element builds an OpenVX graph from them, for the kernels of its own release
    fixes:
      - action: start from a pipeline that edgeai-gst-apps prints, with the plugins of the board's SDK, and change it step by step
        basis: inferred
collect:
  - use: c7x-log
    action: run the pipeline again while the remote log is shown, and give tidldiag all of it, with the `VX_ZONE` lines
examples:
  fires:
    - log: "0:00:02.104000000 911 0x2f1a40 ERROR tiovxsiso gsttiovxsiso.c:310:gst_tiovx_siso_transform:<convert> Input Buffer is not a TIOVX buffer"
      line: 1
      says: tiovxmemalloc
    - log: "0:00:02.104000000 911 0x2f1a40 ERROR tiovxldc gsttiovxldc.c:310:gst_tiovx_ldc_init:<ldc> Exceeded number of pads allowed"
      line: 1
      omits: tiovxmemalloc
  silent:
    - log: "0:00:00.070000000 911 0x2f1a40 ERROR tiovxpad gsttiovxpad.c:288:query:<isp:sink> Cannot process allocation query without an exemplar"
