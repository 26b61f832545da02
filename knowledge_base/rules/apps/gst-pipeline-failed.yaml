summary: another error of edgeai-gst-apps or of a TI element
title: >-
  {% if failure.peer %}GStreamer cannot link `{{ failure.element }}` to `{{ failure.peer }}`
  {%- else %}the video application failed{{ ": " ~ failure.message if failure.message }}{% endif %}
severity: error
tells: symptom
general: true
when:
  failure:
    - gst_app_error
    - {kind: gst_link_failed, where: {from_app: 1}}
    - {kind: gst_link_failed, where: {element: {starts_with: [tiovx, tidl]}}}
    - {kind: gst_link_failed, where: {peer: {starts_with: [tiovx, tidl]}}}
    - {kind: gst_element_error, where: {element_type: {starts_with: [GstTIOVX, GstTIDL]}}}
    - {kind: gst_element_error, where: {message: {starts_with: Internal data stream error}}}
also:
  started: {kind: [vx_started, vx_zone_switch, app_starting, app_started], cite: false}
let:
  stream_stopped: failure.message and "Internal data stream error" in failure.message
if: not stream_stopped or started or tidl_ran or "GstTI" in failure.text
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the two elements share no format or size
    if: failure.peer
    confidence: possible
    because: TI's elements take few pixel formats, mostly NV12
    fixes:
      - action: compare their pad templates in `gst-inspect-1.0`, and convert the video between them
        basis: inferred
  - summary: the source cannot give the format, size or frame rate that the rest of the pipeline asks for
    if: stream_stopped
    confidence: possible
    because: a source reports this for a failure anywhere after it; `not-negotiated` below it means a format mismatch
    fixes:
      - action: ask for a mode that the source has, and convert it to NV12 before TI's elements
        snippet: v4l2-ctl --device /dev/video-usb-cam0 --list-formats-ext
        basis: inferred
collect:
  - {use: gst-verbose, if: not failure.element or failure.from_app}
  - action: add `-v` to `gst-launch-1.0` and set `GST_DEBUG=2`, which show the formats and the element that refuses
    if: failure.element and not failure.from_app
  - action: run one of the SDK's own configs, then change its input, model and output to yours one at a time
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
