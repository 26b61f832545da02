summary: TI's ONNX Runtime and the TIDL tools come from different releases
title: the TIDL tools `{{ refusal.tools_tag }}` do not work with the installed ONNX Runtime `{{ refusal.wheel }}`
severity: error
when:
  refusal: runtime_wheel_refused
explains: [aftermath, import_error]
causes:
  - summary: the `onnxruntime_tidl` wheel and the `tidl_tools` folder come from different tags of edgeai-tidl-tools
    confidence: certain
    because: >-
      the compiler compares the two versions before it reads the model, and `git checkout` alone changes neither the
      wheel nor the tools
    fixes:
      - action: >-
          install the wheel that belongs to these tools: create a new Python environment, check out the tag
          `{{ refusal.tools_tag }}` of edgeai-tidl-tools, and run its set-up script there
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/docs/sdk_version_compatibility_table.md
      - action: >-
          if the wheel is the one for your board's SDK, point `tidl_tools_path` at the tools of the same tag instead
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: TIDL TOOLS version 10_01_04_00 is not supported by ONNX version 1.14.0+10000000. Only versions 09_02_06_00 to 10_00_00_00 is supported"
      line: 1
      says: ["`10_01_04_00`", "`1.14.0+10000000`"]
  silent:
    - log: "[TIDL Import] [PARSER] WARNING: ONNX version 1.16.0 not found in compatibility map. Skipping compatibility check."
