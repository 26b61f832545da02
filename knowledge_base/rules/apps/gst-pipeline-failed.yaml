summary: another error of TI's C++ applications or of a TI GStreamer element
title: the GStreamer pipeline failed
title_if:
  - {if: failure.peer, title: "GStreamer cannot link `{{ failure.element }}` to `{{ failure.peer }}`"}
  - if: failure.kind == "gst_app_error"
    title: "TI's C++ application or example reported an error: `{{ failure.statement or 'no text' }}`"
  - {if: failure.statement, title: "the GStreamer pipeline failed: `{{ failure.statement }}`"}
severity: error
tells: symptom
general: true
when:
  failure:
    - {kind: gst_app_error, where: {family: {present: false}}}
    - {kind: gst_app_error, where: {family: passed-on}}
    - {kind: gst_link_failed, where: {from_app: 1}}
    - {kind: gst_link_failed, where: {element: {starts_with: [tiovx, tidl]}}}
    - {kind: gst_link_failed, where: {peer: {starts_with: [tiovx, tidl]}}}
    - {kind: gst_element_error, where: {element_type: {starts_with: [GstTIOVX, GstTIDL]}}}
    - {kind: gst_element_error, where: {message: {starts_with: Internal data stream error}}}
also:
  started: {kind: [vx_started, vx_zone_switch, app_starting, app_started], cite: false}
  stream_stopped: {kind: gst_element_error, where: {message: {starts_with: Internal data stream error}}, cite: false}
  ti_element: {kind: gst_element_error, where: {element_type: {starts_with: GstTI}}, cite: false}
if: failure.kind != "gst_element_error" or ti_element or started or tidl_ran
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the two elements have no pixel format or size in common
    if: failure.peer
    confidence: possible
    because: TI's elements take few pixel formats, mostly NV12
    fixes:
      - action: >-
          convert the video between the two elements, to a format that `gst-inspect-1.0` lists for the second. That is
          NV12 for most of TI's elements
        basis: inferred
  - summary: the source cannot give the format, size or frame rate that the rest of the pipeline asks for
    if: stream_stopped
    confidence: possible
    because: a source reports this for a failure anywhere after it, and `not-negotiated` below it means a format mismatch
    fixes:
      - action: list the modes of the camera, ask for one of them, and convert it to NV12 before TI's elements
        snippet: v4l2-ctl --device /dev/video-usb-cam0 --list-formats-ext
        basis: inferred
collect:
  - action: add `-v` to `gst-launch-1.0` and set `GST_DEBUG=2`, which show the formats and the element that refuses them
    if: failure.element and not failure.from_app
  - action: run the application with one of the SDK's own models and configurations, then change them to yours one at a time
  - use: gst-verbose
    action: >-
      if the application is edgeai-gst-apps, run it without its status screen, which hides messages, and with
      GStreamer's own warnings turned on
    if: not failure.element or failure.from_app
examples:
  fires:
    - {log: "[09:14:02.000.000412]:ERROR:[startPipeline:0140] gst_element_set_state() failed.", line: 1}
    - {log: "WARNING: erroneous pipeline: could not link jpegdec0 to tiovxdlpreproc0", line: 1, says: NV12}
    - log: |
        APP: Init ... !!!
        ERROR: from element /GstPipeline:pipeline0/GstV4l2Src:cam: Internal data stream error.
      line: 2
      says: not-negotiated
  silent:
    - log: "ERROR: from element /GstPipeline:pipeline0/GstV4l2Src:cam: Internal data stream error."
    - log: "[09:14:02.412]:ERROR:[main:42] connection refused"
    - log: "WARNING: erroneous pipeline: could not link jpegdec0 to x264enc0"
