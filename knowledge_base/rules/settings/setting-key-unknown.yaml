summary: a key of the settings is not one that TIDL knows
title: "`{{ fault.key }}` is not {{ known }}, so TIDL ignores it"
title_if:
  - if: fault.why == "nested"
    title: TIDL ignores every option in the nested dictionary `{{ fault.key }}`
  - if: fault.why == "outside"
    title: "`{{ fault.key }}` stands outside `{{ fault.nearest }}`, so it does not reach TIDL"
  - if: fault.why == "compile_only"
    title: "`{{ fault.key }}` is an option of the compile, so TIDL ignores it at inference"
  - if: fault.nearest
    title: "`{{ fault.key }}` is not {{ known }}, so TIDL ignores it; the key is `{{ fault.nearest }}`"
about: |
  TIDL compares each key exactly with a fixed list, and skips any other without a message. The keys follow no single
  pattern: most start with `advanced_options:`, but `tensor_bits`, `accuracy_level` and a few others do not.
severity: warning
subjects: fault.key
when:
  fault: setting_unknown
let:
  difference: >-
    "prefix" if fault.why == "prefix" else "capitals"
  other_reader: >-
    "the options of a runtime" if fault.is_importer else "the stand-alone importer"
  reservation: >-
    "" if fault.corrected else ", which takes other values"
  known: '"a key of the importer" if fault.is_importer else "an option"'
causes:
  - summary: the key is misspelt, or has a wrong prefix or wrong capitals
    confidence: likely
    if: fault.why in ("spelling", "case", "prefix")
    because: TIDL compares keys exactly, and skips an unknown one without a message
    evidence:
      - if: fault.why != "spelling"
        then: certain
        because: the two keys differ only in their {{ difference }}
      - if: fault.default is defined
        because: "`{{ fault.nearest }}` keeps its default, {{ fault.default }}"
    fixes:
      - {use: write-corrected-line, action: "write `{{ fault.nearest }}`"}
  - summary: >-
      the key belongs to {{ other_reader }}
    confidence: certain
    if: fault.why == "other_reader"
    because: the runtimes and the stand-alone importer have different keys for the same setting
    fixes:
      - use: write-corrected-line
        action: set `{{ fault.nearest }}` in its place{{ reservation }}
  - summary: only TVM takes a nested dictionary of options
    confidence: certain
    if: fault.why == "nested"
    because: ONNX Runtime and TFLite take one flat dictionary, in which the prefix is part of each key
    fixes:
      - {use: write-corrected-line, action: "move each option to the top level, with its whole key"}
  - summary: the option is in the wrong part of the file
    confidence: likely
    if: fault.why in ("outside", "compile_only")
    because: TIDL reads this option only when it compiles, and gets only the group of options for that step
    fixes:
      - action: move the line into `{{ fault.nearest or "compile_options" }}`, with the indent of the options there, and compile again
        basis: inferred
  - summary: the level of ONNX Runtime's graph optimization belongs in its `SessionOptions`
    confidence: likely
    if: fault.why == "session_option"
    because: the options of a provider go to TIDL, and ONNX Runtime does not read them
    fixes:
      - action: remove the key, and set `graph_optimization_level` on the `SessionOptions` that you give to the session
        basis: inferred
  - summary: TIDL has no such setting
    confidence: likely
    if: fault.why == "unknown"
    because: no key of the tools that tidldiag knows is close to it, and TIDL skips an unknown key without a message
    fixes:
      - action: remove the key, unless your own script reads it. `tidldiag explain WORDS` searches TIDL's options
        basis: inferred
examples:
  fires:
    - options: {"advanced_options:calibration_frame": 50}
      location: advanced_options:calibration_frame
      says: ['options["advanced_options:calibration_frames"] = 50', "keeps its default, 20"]
    - {options: {"advanced_options:tensor_bits": 16}, location: "advanced_options:tensor_bits", says: their prefix}
    - {options: {numParamBits: 16}, location: numParamBits, says: 'options["tensor_bits"] = 16'}
    - options: {advanced_options: "{'calibration_frames': 50}"}
      location: advanced_options
      says: '"advanced_options:calibration_frames"] = 50'
    - {options: {use_gpu: 1}, location: use_gpu, says: no such setting}
    - location: file
      events:
        - {kind: setting_unknown, origin: settings, location: file, fields: {key: tensor_bits, why: compile_only}}
    - location: file
      events:
        - {kind: setting_unknown, origin: settings, location: file,
           fields: {key: "advanced_options:num_cores", why: outside, nearest: runtime_options}}
    - location: file
      events:
        - {kind: setting_unknown, origin: settings, location: file,
           fields: {key: graph_optimization_level, why: session_option}}
  silent:
    - options: {platform: J7, version: "7.2", inference_mode: 0, deny_list_layer_type: ""}
