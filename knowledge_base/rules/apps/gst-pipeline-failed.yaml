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
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the two elements share no format or size
    if: failure.peer
    confidence: possible
    because: TI's elements take few pixel formats, mostly NV12
    fixes:
      - action: compare their pad templates in `gst-inspect-1.0`, and convert the video between them
        basis: inferred
collect:
  - use: gst-verbose
  - action: run one of the SDK's own configs, then change its input, model and output to yours one at a time
examples:
  fires:
    - {log: "[09:14:02.000.000412]:ERROR:[startPipeline:0140] gst_element_set_state() failed.", line: 1}
    - {log: "WARNING: erroneous pipeline: could not link jpegdec0 to tiovxdlpreproc0", line: 1, says: NV12}
  silent:
    - log: "WARNING: erroneous pipeline: could not link jpegdec0 to x264enc0"
