summary: the importer cannot parse a Caffe prototxt
title: "the Caffe prototxt has a mistake on line {{ fault.row }}: {{ fault.reason.rstrip('.:') }}"
title_if:
  - if: fault.field
    title: the Caffe prototxt has the field `{{ fault.field }}` on line {{ fault.row }}, which the importer does not know
severity: error
when:
  fault: {kind: text_format_error, where: {schema: {starts_with: caffe.}}}
if: tidl_involved
explains: [aftermath, import_error, prototxt_unreadable, text_format_error, protobuf_fatal]
causes:
  - summary: the model is from a fork of Caffe with layers of its own, or the field is misspelt
    confidence: likely
    if: fault.field
    because: the importer has the fields of TI's Caffe-Jacinto, and refuses the whole file for any other
    fixes:
      - action: >-
          correct `{{ fault.field }}` on line {{ fault.row }} of the prototxt; if it belongs to a custom layer, replace
          that layer or convert the model to ONNX
        basis: inferred
  - summary: the prototxt has a syntax error, or `inputNetFile` does not name a Caffe prototxt
    confidence: likely
    if: not fault.field
    because: protobuf refuses the whole file; it notices a missing brace only on a later line
    fixes:
      - {action: "correct the prototxt at or before line {{ fault.row }}, column {{ fault.column }}", basis: inferred}
examples:
  fires:
    - log: |
        Caffe network file  : nets/kerb.prototxt
        Error parsing text-format caffe.NetParameter: 88:18: Message type "caffe.LayerParameter" has no field named "interp_param".
      line: 2
      says: [field `interp_param` on line 88, a fork of Caffe]
    - log: |
        Caffe network file  : nets/kerb.prototxt
        Error parsing text-format caffe.NetParameter: 40:1: Expected identifier, got: }
      line: 2
      says: before line 40
  silent:
    - log: "Error parsing text-format caffe.NetParameter: 40:1: Expected identifier, got: }"
