summary: a flow in the edgeai-gst-apps config is invalid
title: >-
  a flow in the config file {{ {
    "mosaic_needed": "shares its output with another, but has no mosaic window",
    "mosaic_outside": "has a window that lies outside its output",
    "upscaled": "has an output larger than its input",
    "incomplete": "lacks its input, model or output",
    "undefined": "names `" ~ flow.entry ~ "`, which is not defined"}[flow.problem] }}
severity: error
when:
  flow:
    - {kind: gst_flow_invalid, where: {problem: {not: undefined}}}
    - {kind: gst_flow_invalid, within: gst_app_error}
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the `flows` section is wrong; the model and TIDL are not at fault
    confidence: likely
    because: the application checks it before it runs any inference
    fixes:
      - action: >-
          write each flow as input, model, output and window (x, y, width, height), with names that the file defines;
          keep the window inside the output, and no larger than the input
        snippet: "flow0: [input0, model0, output0, [0, 0, 640, 360]]"
        language: text
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/apps_python/edge_ai_class.py
examples:
  fires:
    - {log: "[ERROR] Flow output resolution can not be greater than input resolution", line: 1, says: larger than its}
    - log: "[09:14:02.000.000412]:ERROR:[parseFlowInfo:1502] [flow0] Invalid Model [model7] specified."
      line: 1
      says: model7
  silent:
    - log: Invalid input [seed] specified
    - log: "flow0: [input0, model0, output0, [0, 0, 640, 360]]"
