summary: TIDL cannot read the detection prototxt
title: TIDL cannot parse the prototxt
title_if:
  - if: fault.kind == "prototxt_listed_twice"
    title: TIDL was given more than one detection prototxt
  - if: fault.path or named.path
    title: TIDL cannot parse the prototxt `{{ fault.path or named.path }}`
severity: error
when:
  fault: [prototxt_unreadable, prototxt_listed_twice]
if: model_format != "Caffe" or prototxt_used
also:
  named: {kind: prototxt_named, before: fault}
explains: [aftermath, prototxt_unreadable, {kind: import_error, after: fault, near: 3}]
causes:
  - summary: "`object_detection:meta_layers_names_list` holds several entries"
    confidence: certain
    if: fault.kind == "prototxt_listed_twice"
    because: despite its name, the option takes the path of one file
    fixes:
      - action: describe all the heads in one prototxt, and pass only its path
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
  - summary: the prototxt has a syntax error, or a field that these tools do not know
    confidence: likely
    if: fault.kind == "prototxt_unreadable"
    because: protobuf refuses the whole file for either; it prints the line and the column on standard error
    fixes:
      - action: >-
          correct the line that protobuf names, and check that the file is the prototxt itself and not a `.link` file or
          a saved web page
        basis: inferred
      - use: start-from-example-prototxt
  - summary: the path in `metaLayersNamesList` does not name a readable file
    confidence: possible
    if: fault.kind == "prototxt_unreadable" and not compiled_through_runtime
    because: the stand-alone importer does not check that the prototxt exists before it parses it
    fixes:
      - action: set `metaLayersNamesList` in the import configuration to the absolute path of the prototxt
        basis: inferred
  - summary: "`meta_arch_type` is for another format of file"
    confidence: possible
    if: fault.kind == "prototxt_unreadable"
    because: type 1 reads a TensorFlow pipeline configuration, and the other types read TIDL's own format
    fixes:
      - use: set-meta-arch-type
      - use: set-meta-arch-type-in-config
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
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  ERROR: Reading prototext file failed
      line: 2
      says: ["metaLayersNamesList", "metaArchType"]
  silent:
    - log: "TIDL Meta pipeLine (proto) file  : nets/cones.prototxt"
