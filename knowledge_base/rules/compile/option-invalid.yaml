summary: a compile option has a value that TIDL refuses
title: TIDL refuses the value of `{{ option.name }}`
title_if:
  - if: option.given is defined
    title: TIDL refuses the value `{{ option.given }}` of `{{ option.name }}`
about: |
  TIDL checks its options while the session is created. ONNX Runtime may then fall back to the CPU and exit with status
  0, having compiled nothing.
severity: error
subjects: option.name
when:
  option: option_invalid
let:
  entry: ref.compile_options[option.name]
  example: option.limit or model_format == "TFLite" and entry.tflite_example or entry.example
explains: [aftermath, import_error]
causes:
  - summary: "`{{ option.name }}` must be {{ entry.valid }}"
    confidence: certain
    because: TIDL checks its options before it reads the model, so nothing was compiled
    evidence:
      - if: option.allowed
        because: these tools allow only {{ option.allowed }}
      - if: option.limit
        because: these tools allow at most {{ option.limit }}
    fixes:
      - action: compile the model for one core
        if: takes_options and option.name in ("num_cores", "inference_mode") and (option.name, option.given) != ("num_cores", 1)
        snippet: |
          options["advanced_options:inference_mode"] = 0
          options["advanced_options:num_cores"] = 1
        language: python
        basis: reproduced
      - action: set `{{ entry.key }}` to a valid value, such as `{{ example }}`
        if: takes_options and entry.example is defined and option.name not in ("num_cores", "inference_mode")
        snippet: options[{{ entry.key }}] = {{ example }}
        language: python
        basis: reproduced
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: correct `{{ option.name }}`, or leave it out to get the default
        if: entry.example is not defined
        basis: inferred
      - action: >-
          if your SoC does have several C7x cores, these are the tools of another SoC; point `tidl_tools_path` at the
          tools for your SoC
        if: option.name in ("num_cores", "inference_mode")
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Unsupported tensor_bits -- [tidl_options.cpp, 212]"
      line: 1
      says: ["8 or 16", "options['tensor_bits'] = 8"]
    - log: |
        [TIDL Import]  ERROR: Unsupported num_cores(4), number of cores allowed are 1, 2 -- [tidl_options.cpp, 260]
        [TIDL Import]  ERROR:  - Failed in function: TIDL_checkOptions -- [tidl_options.cpp, 88]
      line: 1
      says: ["`4` of `num_cores`", "allow only 1, 2", "another SoC"]
    - log: "ERROR: max_num_subgraphs(24) > 16 is not allowed"
      line: 1
      says: "options['max_num_subgraphs'] = 16"
    - log: "[TIDL Import]  ERROR: Unsupported concat_no_op_type, specify either '0' or '1'"
      line: 1
      says: [0 or 1, leave it out]
    - log: "[TIDL Import]  ERROR: Unsupported inference mode(1), supported modes are 0"
      line: 1
      says: 'inference_mode"] = 0'
  silent:
    - log: "tidl_tensor_bits = 16"
