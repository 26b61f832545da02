summary: a compile option has a value that TIDL refuses
title: "TIDL refuses the value {% if option.given %}`{{ option.given }}` {% endif %}of `{{ option.name }}`"
about: |
  TIDL checks its options while the session is created. ONNX Runtime may then fall back to the CPU and exit with status
  0, having compiled nothing.
severity: error
subjects: option.name
when:
  option: option_invalid
explains: [aftermath, import_error]
causes:
  - summary: >-
      `{{ option.name }}` must be
      {% if option.allowed %}one of {{ option.allowed }} with these tools
      {% elif option.limit %}at most {{ option.limit }}
      {% else %}{{ ref.compile_options[option.name].valid }}{% endif %}
    confidence: certain
    because: TIDL checks this before it reads the model, so nothing was compiled
    fixes:
      - action: set a valid value, such as this one
        if: ref.compile_options[option.name].example is defined
        snippet: |
          {% set entry = ref.compile_options[option.name] %}
          {% set example = entry.tflite_example if runtime == "tflite" and entry.tflite_example else entry.example %}
          options[{{ entry.key }}] = {{ option.limit or example }}
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - action: correct the option, or leave it out to get the default
        if: ref.compile_options[option.name].example is not defined
        basis: inferred
      - action: if your SoC does have more cores, these are another SoC's tools; set `SOC` and run the set-up again
        if: option.name == "num_cores"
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
      says: ["`4` of `num_cores`", "one of 1, 2 with", "another SoC"]
    - log: "ERROR: max_num_subgraphs(24) > 16 is not allowed"
      line: 1
      says: "options['max_num_subgraphs'] = 16"
    - log: "[TIDL Import]  ERROR: Unsupported concat_no_op_type, specify either '0' or '1'"
      line: 1
      says: [0 or 1, leave it out]
  silent:
    - log: "tidl_tensor_bits = 16"
