summary: the importer reports an error that has no rule of its own
title: >-
  the importer failed
  {%- if error.message %}: {{ error.message.split("-- [")[0].split("ERROR:") | last | trim }}{% endif %}
about: From SDK 10.0 each function that passes an error on adds a line of its own. The first line is the cause.
severity: error
general: true
when:
  error:
    - import_error
    - {kind: [other_error, unknown_tidl_error], where: {message: {contains: "-- [tidl_"}}}
explains:
  - aftermath
  - import_error
  - {kind: [other_error, unknown_tidl_error], where: {message: {contains: "-- [tidl_"}}}
causes:
  - summary: the importer cannot handle a node, or a pattern of nodes, in this model
    confidence: possible
    because: tidldiag has no rule for this message; it is the importer's first error, and later ones follow from it
    fixes:
      - action: if the message names a node, keep that node on Arm
        snippet: options["deny_list:layer_name"] = "node_name"
        language: python
        applies: {runtime: [onnxrt, tflite]}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
      - use: infer-shapes-before-import
      - use: deny-suspect-operators
collect:
  - use: debug-level-2
  - use: run-without-offload
examples:
  fires:
    - log: |
        [TIDL Import] [PARSER] ERROR: Widget 7 is out of shape -- [tidl_parse_onnx.cpp, 75]
        [TIDL Import]  ERROR:  - Failed in function: TIDL_importNode -- [tidl_import_core.cpp, 300]
      line: 1
      says: "the importer failed: Widget 7 is out of shape"
    - log: "ERROR: Widget 7 is out of shape -- [tidl_parse_onnx.cpp, 75]"
      line: 1
      says: "the importer failed: Widget 7 is out of shape"
  silent:
    - log: "ERROR: Widget 7 is out of shape -- [widgets.cpp, 75]"
