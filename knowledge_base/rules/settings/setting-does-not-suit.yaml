summary: a setting does not suit the other settings, the model or the SoC
title: "{{ fault.problem }}"
severity: warning
severity_if:
  error: fault.effect == "refused" and not import_passed
  info: fault.effect == "note"
subjects: fault.key
when:
  fault: {kind: setting_checked, where: {effect: {not: ignored}}}
explains: [options_conflict, option_invalid, config_value_invalid]
causes:
  - summary: "{{ fault.because or 'the compiler refuses this combination of settings' }}"
    confidence: certain
    because: "`{{ fault.key }}` is {{ fault.given }}"
    fixes:
      - {use: write-corrected-line, action: "{{ fault.remedy }}"}
examples:
  fires:
    - options: {"advanced_options:num_cores": 2}
      soc: am62a
      location: advanced_options:num_cores
      says: ["error: `num_cores` is 2, but TIDL can use only one core", 'num_cores"] = 1']
    - options: {"advanced_options:quantization_scale_type": 4}
      soc: tda4vm
      location: advanced_options:quantization_scale_type
      says: "warning:"
    - {options: {tensor_bits: 32}, location: tensor_bits, says: "info:"}
  silent:
    - {options: {"advanced_options:num_cores": 2, "advanced_options:inference_mode": 2}, soc: j722s}
