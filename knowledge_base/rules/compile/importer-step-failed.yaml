summary: a step of the importer fails, and the log has no reason
title: "the importer failed in `{{ step.function }}`"
about: |
  Each function that passes an error upwards prints one `Failed in function` line, so the first is the nearest to the
  fault. Some checks print nothing else.
severity: error
tells: symptom
general: true
if: tidl_ran or "tidl" in step.text | lower
when:
  step: import_call_failed
explains: [aftermath, import_error]
causes:
  - summary: a subgraph ends on a node that only rearranges data, such as Reshape, Transpose or Split
    confidence: possible
    if: '"optimizenet" in step.function | lower'
    because: one user's graph failed here with no reason on SDK 10.0, and compiled once it ended on a computing layer
    fixes:
      - action: keep those last nodes on Arm, or add an identity 1x1 convolution after them
        snippet: options["deny_list:layer_name"] = "last_reshape, last_transpose"
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the calibration program failed
    confidence: possible
    if: '"calibration" in step.text | lower or "quantstats" in step.function | lower'
    because: the line that gives its status, `Failed to run calibration pass`, is not in this log
    fixes:
      - use: run-under-tidldiag
  - summary: the importer cannot handle a node, or a pattern of nodes, in this model
    confidence: possible
    because: this line passes an error on; if the importer printed a reason, it is on the first `ERROR` line of the log
    fixes:
      - use: infer-shapes-before-import
      - use: deny-suspect-operators
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR:  - Failed in function: tidl_optimizeNet -- [tidl_import_core.cpp, 2400]
        [TIDL Import]  ERROR:  - Failed in function: TIDL_runtimesOptimizeNet -- [tidl_import_common.cpp, 1200]
      line: 1
      says: identity
    - log: "ERROR:  - Failed in function: TIDL_importNode"
      line: 1
      omits: identity
  silent:
    - log: "ERROR: bad header - Failed in function: read_png"
