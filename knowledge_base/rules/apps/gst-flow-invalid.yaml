summary: a flow in the edgeai-gst-apps config file is invalid
title: a flow in the config file lacks its input, model or output
title_if:
  - if: flow.problem == "mosaic_needed"
    title: a flow in the config file shares its output with another flow, but has no mosaic window
  - if: flow.problem == "mosaic_outside"
    title: a flow in the config file has a window that lies outside its output
  - if: flow.problem == "upscaled"
    title: a flow in the config file has an output that is larger than its input
  - if: flow.problem == "undefined"
    title: a flow in the config file names `{{ flow.entry }}`, which the file does not define
severity: error
when:
  flow:
    - {kind: gst_flow_invalid, where: {problem: {not: undefined}}}
    - {kind: gst_flow_invalid, within: gst_app_error}
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the `flows` section of the config file is wrong, and the model and TIDL are not at fault
    confidence: likely
    because: edgeai-gst-apps checks that section before it runs any inference
    fixes:
      - action: >-
          write each flow as input, model, output and window (x, y, width, height), with names that the config file
          defines. Keep the window inside the output, and no larger than the input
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
    - log: "[ERROR] Need mosaic to support multiple subflow with same output"
      line: 1
      says: "no mosaic window"
    - log: "[ERROR] Mosaic is not with in the background buffer"
      line: 1
      says: "outside its output"
  silent:
    - log: Invalid input [seed] specified
    - log: "flow0: [input0, model0, output0, [0, 0, 640, 360]]"
