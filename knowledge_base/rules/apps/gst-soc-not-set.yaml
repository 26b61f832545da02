summary: edgeai-gst-apps does not know the SoC
title: >-
  {% if soc_error.target %}edgeai-gst-apps does not know the `SOC` value `{{ soc_error.target }}`
  {%- else %}`SOC` is not set, so edgeai-gst-apps runs everything on Arm, without TIDL{% endif %}
tags: [cpu-fallback]
severity: warning
severity_if: {error: soc_error.kind == "gst_soc_unknown"}
when:
  soc_error: [gst_soc_unset, gst_soc_unknown]
causes:
  - summary: this shell lacks the board's own value of `SOC`
    confidence: certain
    because: >-
      `SOC` selects the accelerated elements and TIDL{{ "; `sudo`, services and containers do not inherit it" if not
      soc_error.target }}
    fixes:
      - use: gst-init-script
      - action: >-
          or export the board's spelling, which is not that of the PC tools: `j721e`, `j721s2`, `j784s4`, `j722s` or
          `am62a`
        snippet: export SOC={{ ref.socs[soc].board_soc if soc and ref.socs[soc].board_soc else "YOUR_SOC" }}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/scripts/detect_soc.sh
examples:
  fires:
    - {log: "[WARNING] SOC env var not specified. Defaulting target to arm.", line: 1, soc: am68a, says: SOC=j721s2}
    - log: "[ERROR] am68pa is not specified in the /opt/edgeai-gst-apps/configs/gst_plugins_map.yaml."
      line: 1
      says: "error: edgeai-gst-apps does not know the `SOC` value `am68pa`"
  silent:
    - log: export SOC=j721s2
