summary: a TI GStreamer element refuses the video's format or size
title: "`{{ failure.element or 'a TI element' }}` refuses the format or size of its input or output"
severity: error
general: true
when:
  failure:
    kind: gst_plugin_error
    where:
      message:
        contains: [caps, format, fixate, dimension, width, height, number of channels, channel order, background, has invalid size]
        lacks: [imformation, information]
also:
  background:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: [background, has invalid size], lacks: minimum required}}
    cite: false
  is_window:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: minimum required}}
    cite: false
  is_crop:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, starts_with: "ROI "}}
    cite: false
  inputs_differ:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: all sink}}
    cite: false
  is_channels:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: number of channels}}
    cite: false
  is_tensor:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: [tensor, num-dims, data-type]}}
    cite: false
  is_raw:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: [pixel container, img phase]}}
    cite: false
supersedes: [gst-element-error]
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: a window of the mosaic reaches beyond the output, or beyond the background image
    confidence: likely
    if: is_window
    because: each window's position plus its size must fit in both
    fixes:
      - action: lower `startx`, `starty` or the size of that window, or give the mosaic a larger output size
        basis: inferred
  - summary: the crop reaches beyond the input frame
    confidence: certain
    if: is_crop
    because: the scaler adds the crop's start to its size, and compares that with the frame
    fixes:
      - action: lower `roi-startx`, `roi-starty`, `roi-width` or `roi-height` on the scaler's output pad
        basis: inferred
  - summary: the element's inputs do not all have the same format and size
    confidence: likely
    if: inputs_differ
    because: the element processes its inputs together
    fixes:
      - action: put the same caps before each of the element's inputs, after converting or scaling the ones that differ
        basis: inferred
  - summary: a batch of streams meets a single stream, or a batch of another size
    confidence: likely
    if: is_channels
    because: "`tiovxmux` joins streams into one batch, and each element after it needs the same number on all its pads"
    fixes:
      - action: give all inputs the same `num-channels` in their caps, or split the batch with `tiovxdemux` first
        basis: inferred
  - summary: the element's tensor pad is not linked to a fitting tensor
    confidence: likely
    if: is_tensor
    because: the tensor's size and type come from `tiovxdlpreproc` and from the model's `param.yaml`
    fixes:
      - action: put the caps `application/x-tensor-tiovx` after `tiovxdlpreproc`, and give all the model's elements the same `model`
        basis: inferred
  - summary: the ISP does not get a raw Bayer format that it knows
    confidence: likely
    if: is_raw
    because: the ISP takes the order of the colours and the bits per pixel from the caps
    fixes:
      - action: put `video/x-bayer` caps before `tiovxisp`, with the `format` of your sensor, such as `rggb` or `rggb12`
        basis: inferred
  - summary: the `background` image of the mosaic is missing, or has another size than the output
    confidence: likely
    if: background
    because: the file must be one raw frame in the output's format and size
    fixes:
      - {action: "correct the mosaic's `background` property, or leave it out", basis: inferred}
  - summary: the caps on the two sides of the element do not fit each other, or what it supports
    confidence: likely
    if: not (background or is_window or is_crop or inputs_differ or is_channels or is_tensor or is_raw)
    because: TI's elements take few pixel formats, mostly NV12
    fixes:
      - action: put caps with a fixed format and size before and after the element. This lists what it supports
        snippet: gst-inspect-1.0 THE_ELEMENT
        basis: inferred
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiscaler gsttiscaler.c:310:gst_transform:<tiscaler0> ROI width exceeds the input image", line: 1}
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR timosaic gsttimosaic.c:310:gst_start:<timosaic0> Unable to open the background image file: /tmp/bg", line: 1, says: "`background` property"}
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxmosaic gsttiovxmosaic.c:310:set_caps:<mosaic0> Minimum required height: 900 is larger than maximum source caps height: 720"
      line: 1
      says: starty
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxmultiscaler gsttiovxmultiscaler.c:310:set_caps:<multiscaler0> ROI height exceeds the input image"
      line: 1
      says: roi-height
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxmux gsttiovxmux.c:310:set_caps:<mux0> Width doesn't match in all sink caps"
      line: 1
      says: the same caps
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxsiso gsttiovxsiso.c:310:set_caps:<siso0> Different number of channels in input and output"
      line: 1
      says: tiovxdemux
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxdlpreproc gsttiovxdlpreproc.c:310:set_caps:<dlpreproc0> num-dims not found in tensor caps"
      line: 1
      says: x-tensor-tiovx
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxisp gsttiovxisp.c:310:set_caps:<isp0> Couldn't determine sensor img phase from caps"
      line: 1
      says: x-bayer
    - log: "0:00:01.000000000 911 0x2f1a40 ERROR tiovxldc gsttiovxldc.c:310:set_caps:<ldc0> Could not Fixate Width to 641"
      line: 1
      says: gst-inspect-1.0
  silent:
    - log: "WARN basetransform gstbasetransform.c:1370:setcaps:<capsfilter0> transform could not transform caps"
