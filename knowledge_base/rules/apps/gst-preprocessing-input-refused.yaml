summary: "`tiovxdlpreproc` cannot take the video that it is given"
title: the GStreamer element `tiovxdlpreproc` could not create its input image
severity: error
when:
  failure: {kind: tiovx_module_failed, where: {module: DL-PRE-PROC, what: {starts_with: input image}}}
supersedes: [gst-tiovx-element-failed]
explains: [gst_fallout, aftermath]
causes:
  - summary: OpenVX does not support the video's pixel format (BGR, for example) or its size
    confidence: possible
    because: the element creates the image from the video's width, height and format alone, before the model is used
    fixes:
      - action: convert the video to NV12 or RGB, with an even width and height, before it reaches `tiovxdlpreproc`
        snippet: "... ! videoconvert ! video/x-raw,format=NV12 ! tiovxdlpreproc ..."
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-plugins/blob/ad59325/ext/tiovx/gsttiovxdlpreproc.cpp
collect:
  - action: add `-v` to `gst-launch-1.0`, so that it prints the format that reaches each element
examples:
  fires:
    - log: "[ERROR] 131: create_input: [DL-PRE-PROC-MODULE] Unable to create input image template!"
      line: 1
  silent:
    - log: "[LDC-MODULE] Unable to create input image template!"
