summary: the network cannot be created or run during a compile
title: >-
  {% if failure.kind == "rt_invoke_failed" %}TIDL could not run the network in
  {{ "calibration" if mode == "compile" else "this run" }}
  {% else %}the compiler could not create the imported subgraph in host emulation{% endif %}
about: |
  A compile runs each subgraph in host emulation to gather calibration data. When that fails, the compile may still go
  on to print `Subgraph Compiled Successfully`, but its artifacts are unusable.
severity: error
tells: symptom
general: true
applies: {mode: compile}
when:
  failure: [rt_invoke_failed, float_subgraph_not_created]
explains: [aftermath, import_error]
causes:
  - summary: the emulation refuses one of the subgraph's layers
    confidence: possible
    because: this line gives no reason; a `VX_ZONE_ERROR` or `TIDL_E` line above it may
    fixes:
      - use: debug-level-2
        action: compile with `debug_level` 2, and look up the last layer that it reaches in `tempDir/*layer_info.txt`
      - use: deny-suspect-operators
  - summary: the options differ from those that TI validates
    confidence: possible
    if: failure.kind == "rt_invoke_failed"
    because: one user reports calibration failing when these two were left out
    fixes:
      - action: set them as TI's example scripts do
        snippet: |
          options["ti_internal_nc_flag"] = 1601
          options["advanced_options:add_data_convert_ops"] = 3
        language: python
        applies: {sdk: "<=11.0"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/common_utils.py
  - summary: the tools' libraries come from different releases
    confidence: possible
    because: the importer is loaded from `tidl_tools_path`, but the runtime from `LD_LIBRARY_PATH`
    fixes:
      - action: put the same tools first on the library path
        snippet: export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
        basis: inferred
collect:
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        ===== [Quantization & Calibration for subgraph_0 Started] =====
        TIDLRT_invoke failed
        ===== Subgraph Compiled Successfully =====
      line: 2
      says: in calibration
    - log: "[TIDL Import] [PARSER] ERROR: Unable to create TIDL subgraph"
      line: 1
  silent:
    - log: "*******  TIDL_subgraphRtInvoke done  ********"
