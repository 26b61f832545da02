summary: TIDL cannot read the detection prototxt
title: >-
  {% if fault.kind == "prototxt_listed_twice" %}TIDL was given more than one detection prototxt
  {% else %}TIDL cannot parse the prototxt{% if named.path %} `{{ named.path }}`{% endif %}{% endif %}
severity: error
when:
  fault: [prototxt_unreadable, prototxt_listed_twice]
also:
  named: {kind: prototxt_named, before: fault}
explains: [aftermath]
causes:
  - summary: "`object_detection:meta_layers_names_list` holds several entries"
    confidence: certain
    if: fault.kind == "prototxt_listed_twice"
    because: despite its name, the option takes the path of one file
    fixes:
      - action: describe all the heads in one prototxt, and pass only its path
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
  - summary: the file has a syntax error, or a field that these tools do not know
    confidence: likely
    if: fault.kind == "prototxt_unreadable"
    because: protobuf refuses the whole file for either; its own message, if any, gives the line and column
    fixes:
      - action: >-
          correct that line, or remove the field if it comes from a later release; check too that the file is not a
          `.link` stub or a web page
        basis: inferred
      - use: start-from-example-prototxt
  - summary: "`meta_arch_type` is for another format of file"
    confidence: possible
    if: fault.kind == "prototxt_unreadable"
    because: type 1 reads a TensorFlow pipeline configuration, while the ONNX types read TIDL's own format
    fixes:
      - use: set-meta-arch-type
examples:
  fires:
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        [TIDL Import]  FATAL ERROR: Reading prototext file failed -- [tidl_runtimes_import_common.cpp, 620]
      line: 2
      says: ["`nets/cones.prototxt`", syntax error]
    - log: "[TIDL Import]  ERROR: Only one metaArch file can be provided -- [tidl_meta_arch_import.cpp, 88]"
      line: 1
      omits: syntax error
  silent:
    - log: "TIDL Meta pipeLine (proto) file  : nets/cones.prototxt"
