summary: edgeai-gst-apps does not know the SoC
title: "`SOC` is not set, so edgeai-gst-apps runs everything on Arm, without TIDL"
title_if:
  - {if: is_empty, title: "`SOC` is not set, so `download_models.sh` cannot choose the models"}
  - if: soc_error.target
    title: edgeai-gst-apps does not know the `SOC` value `{{ soc_error.target }}`
tags: [cpu-fallback]
severity: warning
severity_if: {error: soc_error.kind != "gst_soc_unset"}
when:
  soc_error: [gst_soc_unset, gst_soc_unknown, {contains: "ERROR: not supported"}]
let:
  is_empty: soc_error.kind not in ("gst_soc_unset", "gst_soc_unknown")
if: zoo_script_ran or not is_empty
causes:
  - summary: "`SOC` in this shell is not the board's own name for its SoC"
    confidence: certain
    because: edgeai-gst-apps uses `SOC` to choose the accelerated elements, TIDL and the models to download
    evidence:
      - if: not soc_error.target
        because: "`sudo`, services and containers start without the variables of your login shell"
    fixes:
      - use: gst-init-script
      - action: >-
          export `SOC` by hand. The board uses other names than the PC tools: `j721e`, `j721s2`, `j784s4`, `j722s` or
          `am62a`
        snippet: export SOC={{ ref.socs[soc].board_soc or "YOUR_SOC" }}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/scripts/detect_soc.sh
examples:
  fires:
    - {log: "[WARNING] SOC env var not specified. Defaulting target to arm.", line: 1, soc: am68a, says: SOC=j721s2}
    - log: "[ERROR] am68pa is not specified in the /opt/edgeai-gst-apps/configs/gst_plugins_map.yaml."
      line: 1
      says: "error: edgeai-gst-apps does not know the `SOC` value `am68pa`"
    - {log: "ERROR: am69a not supported", line: 1, says: detect_soc.sh}
    - log: |
        root@am62axx-evm:/opt/edgeai-gst-apps# sudo ./download_models.sh --list
        ERROR:  not supported
      line: 2
      says: cannot choose the models
  silent:
    - log: export SOC=j721s2
