summary: the importer reports an error that tidldiag does not know
title: "TIDL's importer stopped with an error that tidldiag does not know: `{{ fault.statement }}`"
title_if:
  - {if: not fault.statement, title: TIDL's importer stopped with an error}
about: From SDK 10.0 each function that passes an error on adds a line of its own. The first line is the cause.
severity: error
recognises: failure
when:
  fault:
    - {level: error, where: {printer: [importer, importer_by_file, importer_alone], statement: {present: true}, family: {present: false}}}
    - {kind: import_error, where: {statement: {present: false}}}
explains: [aftermath, import_error]
collect:
  - use: give-the-model
  - use: debug-level-2
  - use: trace-standalone-import
  - use: run-on-cpu
  - use: ask-ti
examples:
  fires:
    - log: |
        [TIDL Import] [PARSER] ERROR: Widget 7 is jammed -- [tidl_parse_onnx.cpp, 75]
        [TIDL Import]  ERROR:  - Failed in function: TIDL_importNode -- [tidl_import_core.cpp, 300]
      line: 1
      says: "does not know: `Widget 7 is jammed`"
      omits: deny_list
    - log: "[TIDL Import]  ERROR: Widget 7 is jammed - Failed in function: TIDL_turnWidget -- [tidl_import_core.cpp, 300]"
      line: 1
      says: "`Widget 7 is jammed`"
    - log: |
        [TIDL Import]  ERROR: -- [tidl_import_core.cpp, 300]
      line: 1
      says: stopped with an error
  silent:
    - log: "ERROR: Widget 7 is jammed -- [widgets.cpp, 75]"
