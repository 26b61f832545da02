summary: the importer cannot find a program or file of the tools
title: >-
  the importer cannot find
  {{ {"calibration": "the calibration program", "compiler": "the network compiler",
  "config": "the device configuration"}[tool.part] }}, so the artifacts will not run on the board
severity: error
subjects: tool.part
when:
  tool: compile_tool_missing
explains: [aftermath, dataflow_info_missing]
causes:
  - summary: >-
      {% if tool.path and tool.path not in (",", ".") %}
      `{{ tool.path | trim(".,") if tool.path[0] != "." else tool.path }}`
      is missing or unreadable{% else %}its path is not set{% endif %}
    confidence: certain
    because: the importer skips {{ "calibration" if tool.part == "calibration" else "memory planning" }} and carries on
    fixes:
      - use: check-compile-programs
        action: check that the tools folder is complete, and that `tidl_tools_path` is its absolute path
      - action: with the stand-alone importer, give absolute paths in the import configuration
        if: runtime not in ("onnxrt", "tflite", "tvm")
        snippet: |
          tidlStatsTool = /path/to/tidl_tools/PC_dsp_test_dl_algo.out
          perfSimTool   = /path/to/tidl_tools/ti_cnnperfsim.out
          perfSimConfig = /path/to/tidl_tools/device_config.cfg
        language: text
        basis: inferred
examples:
  fires:
    - log: "INFO : Couldn't open perfSimConfig file: cfg/device_config.cfg , Skipping Performance Simulation"
      line: 1
      says: [the device configuration, "`cfg/device_config.cfg`"]
    - log: "[TIDL Import]  WARNING: Couldn't open perfSimTool file: /opt/tools/ti_cnnperfsim.out. Skipping Performance Simulation."
      line: 1
      says: "`/opt/tools/ti_cnnperfsim.out`"
  silent:
    - log: "------------------ Network Compiler Traces -----------------------------"
