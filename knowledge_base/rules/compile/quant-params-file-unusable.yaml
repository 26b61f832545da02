summary: TIDL cannot use the file of `quant_params_proto_path`
title: TIDL cannot use the file that `quant_params_proto_path` names, so the ranges in it are not applied
about: |
  If the file does not exist, the compile writes its calibrated ranges there. If it exists, the compile reads the ranges
  from it, and calibrates as usual when it cannot use them.
severity: error
severity_if:
  warning: carried_on
when:
  faults:
    - {kind: text_format_error, where: {schema: {starts_with: tidl_quant_params.}}, all: true}
    - quant_params_unreadable
    - quant_params_rejected
also:
  carried_on: {kind: [quant_params_rejected, subgraph_compiled], cite: false}
  parser: {kind: prototxt_unreadable, where: {path: {present: true}}, all: true}
supersedes: [detection-prototxt-unreadable]
causes:
  - summary: the file is not a quantization prototxt that TIDL wrote for this model, or an edit has damaged it
    confidence: likely
    because: TIDL expects its own text format, with one entry for each layer of the compiled network
    evidence:
      - if: faults[0].row
        because: protobuf stops reading at line {{ faults[0].row }}, column {{ faults[0].column }} of the file
      - if: carried_on
        because: the compile carried on, and calibrated the model as if the option were not set
    fixes:
      - action: >-
          set `quant_params_proto_path` to a file that does not exist yet, so that TIDL writes a new one; then change
          only the ranges in that file
        snippet: options["advanced_options:quant_params_proto_path"] = "new_quant_params.prototxt"
        language: python
        if: takes_options
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/quantization_proto.md
      - action: >-
          if you do not set ranges by hand, leave out `advanced_options:quant_params_proto_path` (for the stand-alone
          importer, `quantParamsPrototxtFile`)
        basis: inferred
examples:
  fires:
    - log: |
        Importing mixed precision info from quant params : nets/ranges.prototxt
        [libprotobuf ERROR text_format.cc:300] Error parsing text-format tidl_quant_params.TIDLNetQuantParams: 8:3: Expected identifier, got: 7
        [TIDL Import] [PARSER] ERROR: google::protobuf::TextFormat::Parse proto file(nets/ranges.prototxt) failed
        [TIDL Import] [QUANTIZATION] ERROR: Reading prototext file failed. Aborting
        Inconsistent/Incorrect contents in given prototxt file, running calibration
      line: 2
      says: ["warning:", "line 8, column 3", does not exist yet]
      omits: meta_arch_type
  silent:
    - log: "[TIDL Import]  FATAL ERROR: Reading prototext file failed -- [tidl_runtimes_import_common.cpp, 620]"
