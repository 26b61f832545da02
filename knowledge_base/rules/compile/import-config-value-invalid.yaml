summary: a key of the import configuration has a value that the importer refuses
title: the importer refuses the value `{{ setting.given }}` of `{{ setting.key }}`
about: |
  The stand-alone importer reads these keys from its configuration file. A compile through a runtime fills in the same
  keys from its options, so the message may name a key that your script never sets.
severity: error
subjects: setting.key
when:
  setting: [config_value_invalid, config_value_unreadable]
let:
  entry: ref.import_config[setting.key]
explains: [aftermath, import_error]
causes:
  - summary: "`{{ setting.key }}` must be {{ entry.valid or setting.allowed or 'a number that the importer accepts' }}"
    confidence: certain
    because: the importer checks its settings before it imports the model, so it wrote no artifacts
    evidence:
      - if: setting.kind == "config_value_unreadable"
        because: "`{{ setting.given }}` could not be read as a value of this key's type"
    fixes:
      - action: in the import configuration, separate the numbers of `{{ setting.key }}` with spaces, without commas or brackets
        if: setting.kind == "config_value_unreadable" and ("," in setting.given or setting.given.startswith(("[", "(")))
        basis: reproduced
      - action: in the import configuration, set `{{ setting.key }}` to a valid value, such as {{ entry.example }}
        if: entry.example is defined and not compiled_through_runtime
        snippet: "{{ setting.key }} = {{ entry.example }}"
        variants:
          - if: setting.key in ("numCores", "inferenceMode")
            action: in the import configuration, set both keys for one core
            snippet: |
              numCores = 1
              inferenceMode = 0
        language: text
        basis: reproduced
      - action: in the import configuration, correct `{{ setting.key }}`, or leave the key out to get its default
        if: entry.example is not defined and not compiled_through_runtime
        basis: inferred
      - action: >-
          if you compile through a runtime, correct the option `{{ entry.option }}`, which sets `{{ setting.key }}`
        if: entry.option and not standalone_import
        snippet: options[{{ entry.option }}] = {{ entry.example }}
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: check the shape of each input of the model, from which the runtime sets keys such as `inWidth`
        if: not entry.option and compiled_through_runtime
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Invalid numParamBits parameter(2) setting, it should be either 4 to 16 or 32 for Float mode -- [tidl_import_core.cpp, 400]"
      line: 1
      says: [value `2` of `numParamBits`, numParamBits = 8, "options['tensor_bits']"]
    - log: "[TIDL Import]  ERROR: Invalid laneCount parameter(7) setting, it should be either 1 or 2"
      line: 1
      says: "`laneCount` must be either 1 or 2"
    - log: "[TIDL Import]  ERROR: Invalid numCores(4) : Device has total 2 cores"
      line: 1
      says: numCores = 1
    - log: |
        Parameter value parse error for 'inWidth' = 'wide' (Conversion error)...
        [TIDL Import]  ERROR: Parser Failed -- [tidl_import_main.cpp, 400]
      line: 1
      says: the width of the model's input
    - log: |
        ===== [Parsing Started] =====
        [TIDL Import]  ERROR: Invalid inWidth parameter(0) setting, it should be >0
      line: 2
      says: "the shape of each input"
    - log: "Parameter value parse error for 'inScale' = '0.5,' (Conversion error)..."
      line: 1
      says: without commas
  silent:
    - log: "Invalid gain parameter(3) for the microphone"
