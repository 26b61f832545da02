summary: a key stands twice in the settings
title: "`{{ fault.key }}` is set twice, and only this last value counts"
severity: warning
subjects: fault.key
when:
  fault: setting_repeated
causes:
  - summary: a later line replaces the earlier one without a message
    confidence: certain
    because: the two lines give different values
    fixes:
      - {action: delete the line with the value that you do not want, basis: inferred}
examples:
  fires:
    - location: file
      events:
        - {kind: setting_repeated, origin: settings, location: file, fields: {key: numParamBits}}
  silent:
    - options: {tensor_bits: 16}
