summary: a TI GStreamer element refuses the video's format or size
title: "`{{ failure.element or 'a TI element' }}` refuses the format or size of its input or output"
severity: error
general: true
when:
  failure:
    kind: gst_plugin_error
    where:
      message:
        contains: [caps, format, fixate, dimension, width, height, number of channels, channel order, background]
        lacks: [imformation, information]
also:
  background: {kind: gst_plugin_error, where: {message: {same_as: failure.message, contains: background}}, cite: false}
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the `background` image of the mosaic is missing, or has another size than the output
    confidence: likely
    if: background
    because: the file must be one raw frame in the output's format and size
    fixes:
      - {action: "correct the mosaic's `background` property, or leave it out", basis: inferred}
  - summary: the caps on the two sides of the element do not fit each other, or what it supports
    confidence: likely
    if: not background
    because: TI's elements take few pixel formats, mostly NV12, and every window or crop must lie inside the frame
    fixes:
      - action: put caps with a fixed format and size before and after the element. This lists what it supports
        snippet: gst-inspect-1.0 THE_ELEMENT
        basis: inferred
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiscaler gsttiscaler.c:310:gst_transform:<tiscaler0> ROI width exceeds the input image", line: 1}
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR timosaic gsttimosaic.c:310:gst_start:<timosaic0> Unable to open the background image file: /tmp/bg", line: 1, says: "`background` property"}
  silent:
    - log: "WARN basetransform gstbasetransform.c:1370:setcaps:<capsfilter0> transform could not transform caps"
