summary: one of TI's GStreamer elements is not available
title: GStreamer has no element called `{{ missing.element }}`
severity: error
when:
  missing:
    - {kind: gst_element_missing, where: {element: {starts_with: [tiovx, tidl, tiperf, tiscaler, timosaic, ticolor]}}}
    - {kind: gst_element_missing, where: {from_app: 1}}
explains: [gst_fallout, gst_app_error, aftermath]
subjects: "[missing.element]"
causes:
  - summary: the element's plugin once failed to load, and GStreamer's cache remembers the failure
    confidence: possible
    because: GStreamer blacklists a plugin whose libraries it cannot load, for example in a container without TI's libraries
    fixes:
      - action: >-
          delete GStreamer's plugin cache, which is rebuilt automatically, and load the element again. If loading fails,
          GStreamer then prints the reason
        snippet: rm -f ~/.cache/gstreamer-1.0/registry.*.bin; GST_DEBUG=2 gst-inspect-1.0 {{ missing.element }}
        basis: inferred
  - summary: the plugin is not installed, or this SoC or SDK release does not have the element
    confidence: possible
    because: the `tiovx` elements come with TI's Edge AI image, and differ between SoCs
    fixes:
      - action: check that `SOC` names this board's SoC, and list the TI elements that exist
        snippet: echo "$SOC"; gst-inspect-1.0 | grep '^ti'
        basis: inferred
examples:
  fires:
    - {log: 'WARNING: erroneous pipeline: no element "tiovxdlpreproc"', line: 1}
    - {log: "[ERROR] tiovxldc is not a gstreamer element", line: 1, says: gst-inspect-1.0 tiovxldc}
  silent:
    - log: 'WARNING: erroneous pipeline: no element "x264enc"'
