summary: a file that the settings name is not found
title: "`{{ fault.key }}` names `{{ fault.path }}`, which does not exist"
title_if:
  - if: fault.kind == "named_file_unsuitable"
    title: "`{{ fault.key }}` names `{{ fault.path }}`, which is not the prototxt of a detector"
  - if: mistake
    title: the path in `{{ fault.key }}` has {{ mistake.has }}, so TIDL will not find the file
  - if: fault.is_expected
    title: files that the settings name do not exist here, so they were not checked
severity: warning
severity_if: {info: fault.is_expected and not mistake}
subjects: fault.key
when:
  fault: [named_file_missing, named_file_unsuitable]
let:
  mistake: ref.path_mistakes | selectattr("mark", "in", "|" ~ fault.path ~ "|") | first
if: mistake or not fault.is_at_hand
causes:
  - summary: the path is used exactly as it is written
    confidence: certain
    if: mistake
    because: "{{ mistake.why }}"
    fixes:
      - {action: "{{ mistake.remedy }}", basis: reproduced}
  - summary: the path is wrong, or the compile runs in another folder
    confidence: likely
    if: fault.kind == "named_file_missing" and not mistake
    because: the file was looked for from the folder of the settings, and from the current folder
    evidence:
      - if: fault.file == "prototxt" and fault.is_importer
        because: without its prototxt, the stand-alone importer builds no detection layer, and prints no message
      - if: fault.file == "prototxt" and not fault.is_importer
        because: the compile stops if it does not find the prototxt
      - if: fault.file == "scales"
        because: if the file is missing, TIDL does not stop, but calibrates the model and writes its own scales there
    fixes:
      - {use: write-corrected-line, action: "write `{{ fault.nearest }}`, which exists", if: fault.nearest}
      - action: if you want TIDL to write this file, nothing is wrong. Every later compile then reads its scales
        if: fault.file == "scales" and not fault.is_expected
        basis: reproduced
      - action: give the file's absolute path, or run tidldiag in the folder in which the compile runs
        basis: inferred
  - summary: the path names another file, such as the model or a file of scales
    confidence: certain
    if: fault.kind == "named_file_unsuitable"
    because: the file has no block such as `tidl_yolo` or `caffe_ssd`
    fixes:
      - use: start-from-example-prototxt
examples:
  fires:
    - options: {"advanced_options:quant_params_proto_path": ~/scales.prototxt}
      location: advanced_options:quant_params_proto_path
      says: home folder
    - options: {"object_detection:meta_layers_names_list": /absent/cones.prototxt, "object_detection:meta_arch_type": 6}
      location: object_detection:meta_layers_names_list
      says: ["warning:", the compile stops]
    - options: {"advanced_options:quant_params_proto_path": /absent/scales.prototxt}
      location: advanced_options:quant_params_proto_path
      says: writes its own scales
    - location: file
      events:
        - {kind: named_file_missing, origin: settings, location: file, fields: {key: inData, file: data, is_expected: 1}}
      says: "info:"
    - location: file
      events:
        - {kind: named_file_missing, origin: settings, location: file,
           fields: {key: metaLayersNamesList, path: cone.prototxt, file: prototxt, is_importer: 1, nearest: cones.prototxt}}
    - location: file
      events:
        - {kind: named_file_unsuitable, origin: settings, location: file,
           fields: {key: metaLayersNamesList, path: cones.onnx}}
  silent:
    - options: {artifacts_folder: /absent, "object_detection:meta_layers_names_list": ""}
