summary: a TI GStreamer element does not take a property of the pipeline
title: GStreamer cannot set the property `{{ failure.property }}` of `{{ failure.element }}`
severity: error
when:
  failure: {kind: gst_property_refused, where: {element: {starts_with: [tiovx, tidl, tiperf, tiscaler, timosaic, ticolor]}}}
explains: [gst_fallout, aftermath]
causes:
  - summary: the pipeline was written for the plugins of another SDK release or SoC, or has a typing mistake
    confidence: likely
    because: the properties of TI's elements, and the values of `target`, differ between releases and SoCs
    fixes:
      - action: use a property and a value that this board's element lists
        snippet: gst-inspect-1.0 {{ failure.element.rstrip("0123456789") }}
        basis: inferred
examples:
  fires:
    - log: 'WARNING: erroneous pipeline: could not set property "target" in element "tiovxldc0" to "7"'
      line: 1
      says: gst-inspect-1.0 tiovxldc
  silent:
    - log: 'WARNING: erroneous pipeline: no property "bitrat" in element "x264enc0"'
