summary: the detection prototxt has a syntax error or an unknown field
title: "the detection prototxt has a mistake on line {{ fault.row }}: {{ fault.reason.rstrip('.:') }}"
title_if:
  - if: fault.field
    title: the detection prototxt has the unknown field `{{ fault.field }}` on line {{ fault.row }}
  - if: not fault.row
    title: "the detection prototxt is incomplete: {{ fault.reason.rstrip('.') }}"
severity: error
when:
  fault: {kind: text_format_error, where: {schema: {starts_with: [tidl_meta_arch., object_detection.]}}}
if: tidl_involved or fault.schema.startswith("tidl")
let:
  other_format: fault.field in ("model", "tidl_yolo", "caffe_ssd", "tidl_retinanet") or fault.field == "name" and fault.row == 1
  other_file: fault.field and fault.row <= 3 and fault.block == fault.schema and not other_format
  unknown_value: fault.reason and fault.reason.startswith("Unknown enumeration value")
  reason: fault.reason or ""
  lacks_field: fault.reason and fault.reason.startswith("Message missing required")
explains: [aftermath, import_error, prototxt_unreadable, text_format_error, protobuf_fatal]
causes:
  - summary: "`meta_arch_type` is for another format of file"
    confidence: likely
    if: other_format
    because: type 1 reads a TensorFlow pipeline configuration, and the other types read TIDL's own format
    fixes:
      - use: set-meta-arch-type
      - use: set-meta-arch-type-in-config
  - summary: the path names another kind of file than a prototxt, such as the model's YAML configuration
    confidence: likely
    if: other_file
    because: a prototxt starts with `name` and a block such as `tidl_yolo`, but this file starts with `{{ fault.field }}`
    fixes:
      - action: set `object_detection:meta_layers_names_list` to the `.prototxt` file that was exported with the model
        if: takes_options
        basis: reproduced
      - use: start-from-example-prototxt
  - summary: >-
      the field `{{ fault.field }}` is misspelt, stands in the wrong block, or comes from a later release of the tools
    confidence: likely
    if: fault.field
    because: protobuf knows no such field in `{{ fault.block }}`, and refuses the whole file
    evidence:
      - {if: other_file or other_format, then: possible}
    fixes:
      - action: >-
          correct the spelling of `{{ fault.field }}` on line {{ fault.row }} of the prototxt, or take the field out
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
      - use: start-from-example-prototxt
  - summary: the prototxt uses a value, such as a `code_type`, that only other releases of the tools know
    confidence: likely
    if: unknown_value
    because: protobuf takes only the names that these tools were built with
    fixes:
      - action: >-
          set `code_type` to `CODE_TYPE_YOLO_V5` for YOLOv5 or YOLOv7, `CODE_TYPE_YOLO_X` for YOLOX, `CODE_TYPE_DIST2BBOX`
          for YOLOv8, or `CENTER_SIZE` for an SSD. If it already has such a value, these tools are too old for it
        if: '"code_type" in reason'
        basis: reproduced
      - action: correct the value at or before line {{ fault.row }}, or compile with the tools for which the prototxt was written
        basis: inferred
  - summary: the prototxt lacks a field that TIDL requires
    confidence: likely
    if: lacks_field
    because: protobuf names each missing field together with the block that must hold it
    fixes:
      - action: add each field that the message names to its block in the prototxt
        basis: reproduced
      - use: start-from-example-prototxt
  - summary: the prototxt has a syntax error, such as a missing brace or quote, or a value of the wrong type
    confidence: likely
    if: not fault.field and not lacks_field and not unknown_value
    because: protobuf refuses the whole file; it notices a missing brace only on a later line
    fixes:
      - action: correct the prototxt at or before line {{ fault.row }}, column {{ fault.column }}
        if: fault.row
        basis: reproduced
        variants:
          - if: reason.startswith("Non-repeated field")
            action: the field at or before line {{ fault.row }} stands twice in its block; take one of the two out
          - if: reason.startswith("Expected string")
            action: put the name on line {{ fault.row }} of the prototxt in straight double quotes
          - if: reason.strip().endswith("got:")
            action: the prototxt ends inside a block; add the closing brace that is missing, or copy the whole file again
          - if: reason.startswith("Expected identifier") and reason.rpartition(" ")[2].isdigit() and fault.row > 1
            action: on line {{ fault.row }}, give each field one value, and write a decimal point and not a comma
      - action: check that the path names the prototxt itself, and not the model, a `.link` file or a saved web page
        if: not fault.row or fault.row == 1
        basis: inferred
      - use: start-from-example-prototxt
examples:
  fires:
    - log: |
        [libprotobuf ERROR google/protobuf/text_format.cc:300] Error parsing text-format tidl_meta_arch.TIDLMetaArch: 14:17: Message type "tidl_meta_arch.TidlYoloOd" has no field named "in_heigth".
        [TIDL Import]  FATAL ERROR: Reading prototext file failed -- [tidl_runtimes_import_common.cpp, 620]
      line: 1
      says: unknown field `in_heigth` on line 14
      omits: another format
    - log: '[libprotobuf ERROR google/protobuf/text_format.cc:300] Error parsing text-format tidl_meta_arch.TIDLMetaArch: 31:1: Expected identifier, got: }'
      line: 1
      says: [on line 31, missing brace]
    - log: '[libprotobuf ERROR text_format.cc:304] Error parsing text-format tidl_meta_arch.TIDLMetaArch: Message missing required fields: tidl_yolo[0].name'
      line: 1
      says: lacks a field
      omits: missing brace
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 1:10: Message type \"tidl_meta_arch.TIDLMetaArch\" has no field named \"task_type\"."
      line: 1
      says: "likely: the path names another kind of file"
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 4:7: Message type \"tidl_meta_arch.TIDLMetaArch\" has no field named \"model\"."
      line: 1
      says: ["another format of file", "meta_arch_type"]
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        Error parsing text-format tidl_meta_arch.TIDLMetaArch: 4:7: Message type "tidl_meta_arch.TIDLMetaArch" has no field named "model".
      line: 2
      says: "metaArchType"
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 1:1: Expected identifier, got: 7"
      line: 1
      says: "the prototxt itself"
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 40:5: Unknown enumeration value of \"CODE_TYPE_V99\" for field \"code_type\"."
      line: 1
      says: "other releases"
    - log: 'Error parsing text-format tidl_meta_arch.TIDLMetaArch: 9:10: Non-repeated field "top_k" is specified multiple times.'
      line: 1
      says: stands twice
    - log: 'Error parsing text-format tidl_meta_arch.TIDLMetaArch: 5:12: Expected string, got: 326'
      line: 1
      says: double quotes
    - log: 'Error parsing text-format tidl_meta_arch.TIDLMetaArch: 52:1: Expected identifier, got: '
      line: 1
      says: closing brace
    - log: 'Error parsing text-format tidl_meta_arch.TIDLMetaArch: 20:24: Expected identifier, got: 45'
      line: 1
      says: decimal point
  silent:
    - log: '[libprotobuf ERROR google/protobuf/text_format.cc:300] Error parsing text-format robot.Arm: 3:1: Expected identifier, got: }'
