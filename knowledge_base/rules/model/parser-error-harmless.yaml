summary: the parser prints `ERROR` for a node that then stays on Arm
title: an `ERROR` while the model was parsed only left a node on Arm, and the parsing finished
severity: info
when:
  error: {kind: [import_error, import_call_failed], where: {pass: {present: false}}}
  started: {kind: [parsing_started, compile_started], before: error, cite: false}
  split: {kind: offload, after: error, cite: false}
causes:
  - summary: the parser could not read a node, for example because an optional input is left out
    confidence: likely
    because: the table of nodes follows on line {{ split.line }}, so TIDL carried on without that node
    fixes:
      - action: >-
          to offload the node too, export it with all its optional inputs as constants, such as the `axes` of a Slice
        basis: inferred
examples:
  fires:
    - log: |
        ===== [Parsing Started] =====
        [TIDL Import]  ERROR: Requested constant tensor 3 in crop is not found -- [tidl_parse_onnx_utils.cpp, 900]
        | C7x | 30 | 1 |
        | CPU | 1 | x |
      line: 2
      says: "info:"
  silent:
    - log: |
        ===== [Parsing Started] =====
        | C7x | 30 | 1 |
        | CPU | 1 | x |
        [TIDL Import]  ERROR: Requested constant tensor 3 in crop is not found -- [tidl_parse_onnx_utils.cpp, 900]
