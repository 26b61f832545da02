summary: TIDL accepts a setting, and does not use it
title: "`{{ fault.key }}` has no effect, because {{ fault.problem }}"
severity: warning
subjects: fault.key
when:
  fault: {kind: setting_checked, where: {effect: ignored}}
causes:
  - summary: "{{ fault.because }}"
    confidence: certain
    because: the value is {{ fault.given }}, which is not the default
    fixes:
      - {use: write-corrected-line, action: "{{ fault.remedy }}"}
examples:
  fires:
    - options: {"advanced_options:weight_clipping": 0}
      location: advanced_options:weight_clipping
      says: ["`accuracy_level` is 1, and not 9", 'options["accuracy_level"] = 9']
  silent:
    - options: {"advanced_options:weight_clipping": 1}
    - options: {"advanced_options:weight_clipping": 0, accuracy_level: 9}
