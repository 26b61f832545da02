summary: the importer cannot find a program or file of the tools
title: the importer cannot find {{ part.name }} (`{{ part.file }}`), so the artifacts will not run on the board
severity: error
subjects: tool.part
when:
  tool: compile_tool_missing
let:
  part: ref.compile_tools[tool.part]
  path: tool.path and tool.path.rstrip(".,")
explains: [aftermath, dataflow_info_missing, {kind: import_error, after: tool, near: 1}]
causes:
  - summary: the `tidl_tools` folder is incomplete, or the importer was given a wrong path to it
    confidence: certain
    because: the importer cannot do {{ part.step }} without `{{ part.file }}`, even if it then reports success
    evidence:
      - if: path
        because: the importer looked for `{{ path }}`
    fixes:
      - use: download-tools-again
        if: not standalone_import
      - action: with the stand-alone importer, set `{{ part.key }}` in the import configuration to an absolute path
        if: not compiled_through_runtime
        snippet: "{{ part.key }} = /path/to/tidl_tools/{{ part.file }}"
        language: text
        basis: reproduced
      - use: check-compile-programs
        action: check that the `tidl_tools` folder is complete, and that `tidl_tools_path` is its absolute path
        if: not standalone_import
collect:
  - use: doctor-on-host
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
