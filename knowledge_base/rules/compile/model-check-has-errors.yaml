summary: the model check counts errors that the log does not show
title: the compiler's model check counted {{ check.errors }} errors
title_if:
  - if: check.errors == 1
    title: the compiler's model check counted 1 error
severity: error
tells: symptom
general: true
when:
  check: {kind: [model_check, subgraph_compiled], where: {errors: {gt: 0}}}
unless:
  - {level: error, origin: tidl, before: check}
explains: [aftermath]
causes:
  - summary: the subgraph holds a layer that TIDL cannot run, or calibration failed
    confidence: possible
    because: >-
      the errors are printed just above the totals; the compiler may still write artifacts, but do not deploy them
    fixes:
      - action: >-
          find the layers that the model check's error lines name, and put them on the deny list, so that they run on
          Arm
        snippet: options["deny_list:layer_name"] = "first_node, second_node"
        language: python
        applies: {sdk: ">=8.5", runtime: [onnxrt, tflite]}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
collect:
  - use: run-under-tidldiag
    action: capture the whole compile with `tidldiag run`, so that the log has the model check's error lines
examples:
  fires:
    - log: "**          4 WARNINGS          2 ERRORS          **"
      line: 1
      says: 2 errors
    - log: "===== Subgraph Compiled with   0 Warnings and   1 Errors ====="
      line: 1
  silent:
    - log: "**          4 WARNINGS          0 ERRORS          **"
