summary: two compile options cannot be used together
title: "{{ entry.problem }}"
severity: error
subjects: refusal.conflict
when:
  refusal: options_conflict
let:
  entry: ref.option_conflicts[refusal.conflict]
explains: [aftermath, import_error]
causes:
  - summary: the compiler refuses this combination of settings
    confidence: certain
    because: the message names the combination, in the words of the stand-alone importer
    fixes:
      - action: "{{ entry.remedy }}"
        if: not standalone_import
        snippet: options.update({{ entry.options }})
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: with the stand-alone importer, choose settings in the import configuration that work together
        if: not compiled_through_runtime
        snippet: "{{ entry.config }}"
        language: text
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Only numCores = 1 supported for inferenceMode = 0 -- [tidl_import_core.cpp, 500]"
      line: 1
      says: ["`num_cores` is more than 1", "'advanced_options:num_cores': 1", numCores = 1]
    - log: "[TIDL Import]  ERROR: Number of batches - 3 - must be multiple of number of cores - 2. Current configuration is not supported"
      line: 1
      says: a multiple of `num_cores`
  silent:
    - log: Number of cores = 2
