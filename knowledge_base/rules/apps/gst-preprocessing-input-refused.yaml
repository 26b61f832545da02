summary: "`tiovxdlpreproc` cannot take the video that it is given"
title: "`tiovxdlpreproc` could not create its input image"
severity: error
when:
  failure: {kind: tiovx_module_failed, where: {module: DL-PRE-PROC, what: {starts_with: input image}}}
supersedes: [gst-tiovx-element-failed]
explains: [gst_fallout, aftermath]
causes:
  - summary: the video's pixel format or size is one that OpenVX cannot hold, such as BGR
    confidence: possible
    because: the image is made from the negotiated width, height and format alone, before the model is used
    fixes:
      - action: convert to NV12 or RGB, with an even width and height, before the element
        snippet: "... ! videoconvert ! video/x-raw,format=NV12 ! tiovxdlpreproc ..."
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-plugins/blob/ad59325/ext/tiovx/gsttiovxdlpreproc.cpp
collect:
  - action: add `-v` to `gst-launch-1.0`, which prints the format that reaches each element
examples:
  fires:
    - log: "[ERROR] 131: create_input: [DL-PRE-PROC-MODULE] Unable to create input image template!"
      line: 1
  silent:
    - log: "[LDC-MODULE] Unable to create input image template!"
