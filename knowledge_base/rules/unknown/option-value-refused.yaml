summary: an option has a value that TIDL does not accept
title: "{{ fault.speaker }} does not accept the value of an option"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} does not accept the setting of `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: option-value}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: an option is missing, has an invalid value, or does not go with another option
    confidence: likely
    because: "the message is about an option, and usually gives the valid values: `{{ fault.statement }}`"
    fixes:
      - action: >-
          correct {{ [fault.subject] | code | listing or "that option" }} in your compile options, or in the import
          config file if you use `tidl_model_import.out`. Write a number as a number, and a list as one text with commas
        basis: inferred
      - action: if you do not need that option, remove it, so that TIDL uses its default
        basis: inferred
collect:
  - action: look up the option's meaning and its valid values
    snippet: tidldiag explain {{ fault.subject }}
    if: fault.subject and ref.compile_options[fault.subject]
  - action: compare your options with the list in the documentation of your tools tag, because options change between releases
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: The option laneCount is 9, and it should be 1 or 2 -- [tidl_import_common.cpp, 410]
      line: 1
      says: ["the setting of `laneCount`", "it should be 1 or 2"]
      omits: "deny"
  silent:
    - log: |
        [TIDL Import]  ERROR: Widget 7 is jammed -- [tidl_import_common.cpp, 410]
