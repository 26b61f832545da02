summary: "`param.yaml` lacks a setting that TI's C++ programs need"
title: the model's `param.yaml` lacks a setting that the C++ program needs ({{ lack.lacking | lower }})
severity: error
when:
  lack: {kind: cpp_setting_missing, within: gst_app_error}
explains: [gst_app_error, gst_fallout, cpp_setting_missing, aftermath]
causes:
  - summary: "`param.yaml` was written by hand, or by a script that does not write this setting"
    confidence: likely
    because: the program reads the model's paths and its pre-processing from that file before it starts TIDL
    fixes:
      - action: copy the setting from the `param.yaml` of one of TI's models for the same task, and put in your own values
        basis: inferred
examples:
  fires:
    - log: "[09:14:02.000.000412]:ERROR:[getPreprocessImageConfig:0210] Crop specification missing."
      line: 1
      says: crop specification missing
      omits: video
  silent:
    - log: Crop specification missing
