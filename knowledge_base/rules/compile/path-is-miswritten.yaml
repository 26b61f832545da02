summary: a path holds characters that TIDL takes literally
title: the path `{{ file.path }}` {{ mistake.fault }}, so the file cannot be opened
severity: error
when:
  file:
    kind: [import_file_missing, import_config_missing, config_file_missing, calibration_data_missing, compile_tool_missing,
           prototxt_not_found, prototxt_unreadable, compile_file_unwritable, network_file_missing, artifact_unreadable,
           model_file_missing, tflite_model_unreadable]
    where: {path: {present: true}}
let:
  mistake: ref.path_mistakes | selectattr("mark", "in", "|" ~ file.path ~ "|") | first
  setting: file.key or ref.path_settings[file.kind]
if: mistake and tidl_involved
subjects: mistake.fault
supersedes:
  [import-file-missing, import-config-not-found, config-file-missing, calibration-data-missing, compile-tool-missing,
   detection-prototxt-not-found, detection-prototxt-unreadable, compile-file-unwritable, network-file-missing,
   artifact-file-missing, model-file-missing, tflite-model-file-missing, test-program-file-unusable]
explains: [aftermath, import_error, dataflow_info_missing, calibration_data_missing, prototxt_unreadable, network_file_missing]
causes:
  - summary: the path is used exactly as it is written
    confidence: certain
    because: "{{ mistake.why }}"
    fixes:
      - {action: "in `{{ setting }}`, {{ mistake.remedy }}", if: setting, basis: reproduced}
      - {action: "{{ mistake.remedy }}", if: not setting, basis: inferred}
examples:
  fires:
    - log: '[TIDL Import]  ERROR: Couldn''t open inputNetFile file: D:\nets\kerb.onnx -- [tidl_import_session.cpp, 300]'
      line: 1
      says: [has backslashes, "in `inputNetFile`", forward slashes]
    - log: "[TIDL Import]  ERROR: File provided in meta_layers_names_list : ~/nets/cones.prototxt does not exist"
      line: 1
      says: [expanduser, meta_layers_names_list]
    - log: "[TIDL Import]  ERROR: File provided in meta_layers_names_list : None does not exist"
      line: 1
      says: leave the option out
    - log: "Invoke  : ERROR: Unable to open network file $HOME/lanes/subgraph_0_tidl_net.bin"
      line: 1
      says: a shell variable
    - log: "[TIDL Import]  ERROR: Couldn’t open inputNetFile file: “nets/kerb.onnx”"
      line: 1
      says: ["`“nets/kerb.onnx”` has curly quotes", "straight quotes"]
  silent:
    - log: "[TIDL Import]  ERROR: Couldn't open inputNetFile file: nets/kerb~1.onnx -- [tidl_import_session.cpp, 300]"
