summary: one of TI's GStreamer elements is not available
title: GStreamer does not have an element that edgeai-gst-apps needs
title_if:
  - {if: lacks_map, title: edgeai-gst-apps cannot read its `gst_plugins_map.yaml`}
  - {if: missing.element, title: "GStreamer has no element called `{{ missing.element }}`"}
severity: error
when:
  missing:
    - {kind: gst_element_missing, where: {element: {starts_with: [tiovx, tidl, tiperf, tiscaler, timosaic, ticolor]}}}
    - {kind: gst_element_missing, where: {from_app: 1}}
    - gst_element_undefined
    - {kind: python_exception, where: {exception: AttributeError, message: {starts_with: "'NoneType' object"}}}
also:
  maker: {kind: traceback_frame, where: {file: {ends_with: gst_wrapper.py}}, before: missing, near: 3}
let:
  lacks_map: missing.problem == "map"
  is_undefined: missing.kind == "gst_element_undefined"
if: maker or missing.kind != "python_exception"
explains: [gst_fallout, gst_app_error, aftermath]
subjects: "[missing.element]"
causes:
  - summary: edgeai-gst-apps is not at `/opt/edgeai-gst-apps`, or that copy lacks the file
    if: lacks_map
    confidence: likely
    because: the application reads the file from that path, wherever it is started
    fixes:
      - action: put an unchanged `gst_plugins_map.yaml` into `/opt/edgeai-gst-apps/configs`, or make `/opt/edgeai-gst-apps` a link to your copy
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/apps_python/gst_element_map.py
  - summary: "`configs/gst_plugins_map.yaml` has no such element for this `SOC`"
    if: is_undefined and not lacks_map
    confidence: likely
    because: the application takes each element's name from that file, and uses the entries for Arm if `SOC` is not set
    fixes:
      - use: gst-init-script
      - {action: "start the application from its own folder in an unchanged copy of edgeai-gst-apps", basis: inferred}
  - summary: TI's plugin once failed to load, and GStreamer's cache remembers the failure
    if: not is_undefined
    confidence: possible
    because: GStreamer skips a plugin whose libraries it could not load, for example in a container without TI's libraries
    fixes:
      - action: delete GStreamer's plugin cache, which is rebuilt, and load the element again. A failure then shows its reason
        snippet: |
          rm -f ~/.cache/gstreamer-1.0/registry.*.bin
          GST_DEBUG=2 gst-inspect-1.0 {{ missing.element or "tiovxmultiscaler" }}
        basis: inferred
  - summary: edgeai-gst-plugins is not installed, or this SoC or SDK release does not have the element
    if: not is_undefined
    confidence: possible
    because: the `tiovx` elements come with TI's Edge AI image, and differ between SoCs
    fixes:
      - action: check that `SOC` names this board's SoC, and list the TI elements that exist
        snippet: echo "$SOC"; gst-inspect-1.0 | grep '^ti'
        check: true
        basis: inferred
examples:
  fires:
    - {log: 'WARNING: erroneous pipeline: no element "tiovxdlpreproc"', line: 1}
    - {log: "[ERROR] tiovxldc is not a gstreamer element", line: 1, says: gst-inspect-1.0 tiovxldc}
    - {log: "[09:14:02.000.000412]:ERROR:[addGstPipeline:0310] ISP element not defined for this target.", line: 1}
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/gst_wrapper.py", line 300, in get_pad_format
        AttributeError: 'NoneType' object has no attribute 'get_static_pad_templates'
      line: 2
    - {log: "[ERROR] /opt/edgeai-gst-apps/configs/gst_plugins_map.yaml does not exist.", line: 1, says: [cannot read its, a link to your copy]}
  silent:
    - log: 'WARNING: erroneous pipeline: no element "x264enc"'
