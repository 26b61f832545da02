summary: a prototxt is a web page, a binary file or text in another encoding
title: the prototxt {{ mistake.is }}
severity: error
when:
  fault: {kind: text_format_error, where: {schema: {starts_with: [tidl_meta_arch., object_detection., caffe.]}}}
unless:
  - {kind: text_format_error, before: fault, near: 50}
let:
  words: fault.reason or "field " ~ fault.field
  mistake: ref.text_file_mistakes | selectattr("says", "in", words) | first
  is_caffe: fault.schema.startswith("caffe")
if: mistake and fault.row == (mistake.row or fault.row) and (tidl_involved or fault.schema.startswith("tidl"))
supersedes: [detection-prototxt-syntax, caffe-prototxt-syntax]
explains: [aftermath, import_error, prototxt_unreadable, text_format_error, protobuf_fatal]
causes:
  - summary: "`inputNetFile` and `inputParamsFile` are swapped"
    confidence: likely
    if: is_caffe and (imported_model.path or "").endswith(".caffemodel")
    because: the importer reads `{{ imported_model.path }}` as the prototxt
    fixes:
      - {action: set `inputNetFile` to the `.prototxt` and `inputParamsFile` to the `.caffemodel`, basis: reproduced}
  - summary: the file is not plain text in protobuf's format, which is all that TIDL reads
    confidence: likely
    because: protobuf stops at line {{ fault.row }}, column {{ fault.column }} of the file
    fixes:
      - {action: "{{ mistake.remedy }}", basis: reproduced}
examples:
  fires:
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 1:1: Interpreting non ascii codepoint 239."
      line: 1
      says: without a BOM
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 7:1: Expected identifier, got: <"
      line: 1
      says: a saved web page
    - log: |
        Caffe network file  : nets/kerb.caffemodel
        Error parsing text-format caffe.NetParameter: 2:1: Invalid control characters encountered in text.
      line: 2
      says: are swapped
  silent:
    - log: "Error parsing text-format tidl_meta_arch.TIDLMetaArch: 31:1: Expected identifier, got: {"
