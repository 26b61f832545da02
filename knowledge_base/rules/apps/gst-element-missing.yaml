summary: one of TI's GStreamer elements is not available
title: GStreamer has no element `{{ missing.element }}`
severity: error
when:
  missing:
    - {kind: gst_element_missing, where: {element: {starts_with: [tiovx, tidl, tiperf, tiscaler, timosaic, ticolor]}}}
    - {kind: gst_element_missing, where: {from_app: 1}}
explains: [gst_fallout, gst_app_error, aftermath]
subjects: "[missing.element]"
causes:
  - summary: the plugin failed to load once, and GStreamer's cache remembers that
    confidence: possible
    because: GStreamer blacklists a plugin whose libraries it cannot load, as in a container that lacks TI's
    fixes:
      - action: clear the cache and load it again; a failure then prints its reason
        snippet: rm -f ~/.cache/gstreamer-1.0/registry.*.bin; GST_DEBUG=2 gst-inspect-1.0 {{ missing.element }}
        basis: inferred
  - summary: the plugin is not installed, or this SoC or release does not have the element
    confidence: possible
    because: the `tiovx` elements come with the Edge AI image, and differ by SoC
    fixes:
      - action: check that `SOC` is this board's, and see which elements exist
        snippet: echo "$SOC"; gst-inspect-1.0 | grep '^ti'
        basis: inferred
examples:
  fires:
    - {log: 'WARNING: erroneous pipeline: no element "tiovxdlpreproc"', line: 1}
    - {log: "[ERROR] tiovxldc is not a gstreamer element", line: 1, says: gst-inspect-1.0 tiovxldc}
  silent:
    - log: 'WARNING: erroneous pipeline: no element "x264enc"'
