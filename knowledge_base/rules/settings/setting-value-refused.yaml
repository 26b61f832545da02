summary: a setting has a value that TIDL will refuse
title: TIDL will refuse the value `{{ fault.given }}` of `{{ fault.key }}`
severity: error
severity_if: {warning: import_passed}
subjects: fault.key
when:
  fault: setting_refused
explains: [aftermath, option_invalid, config_value_invalid]
causes:
  - summary: "`{{ fault.key }}` must be {{ fault.valid }}"
    confidence: certain
    because: TIDL checks this value before it reads the model, and stops
    evidence:
      - if: fault.given in ("True", "False", "None") or "." in fault.given
        because: a runtime passes each value on as text, so `True` and `1.0` are not the number 1
    fixes:
      - {use: write-corrected-line, action: "set a valid value, or remove the key to get the default"}
examples:
  fires:
    - options: {"advanced_options:prequantized_model": "True"}
      location: advanced_options:prequantized_model
      says: ["error: TIDL will refuse the value `True`", 'prequantized_model"] = 1']
    - {options: {max_num_subgraphs: 40}, location: max_num_subgraphs, says: '"max_num_subgraphs"] = 16'}
  silent:
    - options: {tensor_bits: "16", accuracy_level: 2}
