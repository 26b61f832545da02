summary: the network cannot be created or run during a compile
title: the compiler could not create the imported subgraph in host emulation
title_if:
  - {if: failure.kind == "rt_invoke_failed", title: TIDL could not run the network in calibration}
about: |
  A compile runs each subgraph in host emulation to gather calibration data. When that fails, the compile may still go
  on to print `Subgraph Compiled Successfully`, but its artifacts are unusable.
severity: error
tells: symptom
general: true
if: compiling or failure.kind == "float_subgraph_not_created"
when:
  failure: [rt_invoke_failed, float_subgraph_not_created]
explains: [aftermath, import_error]
causes:
  - summary: the prototxt has Caffe's old form, with `layers` blocks, of which the importer reads none
    confidence: possible
    if: model_format == "Caffe"
    because: the importer then writes an empty network without an error, and its calibration fails in this way
    fixes:
      - action: >-
          if the prototxt has `layers` blocks in place of `layer`, upgrade it and the caffemodel with Caffe's
          `upgrade_net_proto_text` and `upgrade_net_proto_binary`
        basis: inferred
  - summary: host emulation refuses one of the subgraph's layers
    confidence: possible
    because: this line gives no reason, but a `VX_ZONE_ERROR` or `TIDL_E` line above it may give one
    fixes:
      - use: find-last-layer
      - use: trace-standalone-import
      - use: deny-suspect-operators
  - summary: the compile options differ from those of TI's example scripts
    confidence: possible
    if: failure.kind == "rt_invoke_failed"
    because: one user reports that calibration failed without `ti_internal_nc_flag` and `add_data_convert_ops`
    fixes:
      - action: set `ti_internal_nc_flag` and `add_data_convert_ops` as TI's example scripts do
        snippet: |
          options["ti_internal_nc_flag"] = 1601
          options["advanced_options:add_data_convert_ops"] = 3
        language: python
        if: takes_options
        applies: {sdk: "<=11.0"}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/common_utils.py
  - summary: the libraries of the tools come from different releases
    confidence: possible
    because: the importer is loaded from `tidl_tools_path`, but the runtime is loaded from `LD_LIBRARY_PATH`
    fixes:
      - use: put-tools-on-library-path
collect:
  - {action: "look in the prototxt for blocks that start with `layers`, and not `layer`", if: model_format == "Caffe"}
  - use: run-under-tidldiag
  - use: doctor-on-host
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
    - log: |
        Caffe network file  : nets/kerb.prototxt
        TIDLRT_invoke failed...freeing memory
      line: 2
      says: ["upgrade_net_proto_text", "debugTraceLevel"]
  silent:
    - log: "*******  TIDL_subgraphRtInvoke done  ********"
