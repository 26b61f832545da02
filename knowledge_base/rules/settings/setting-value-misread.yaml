summary: TIDL reads a setting's value as something else
title: TIDL reads the value `{{ fault.given }}` of `{{ fault.key }}` as {{ fault.read }}
title_if:
  - if: fault.kind == "setting_undefined"
    title: the value `{{ fault.given }}` of `{{ fault.key }}` is not one that TIDL has a meaning for
  - if: fault.why == "list" and not fault.read
    title: "`{{ fault.key }}` is a Python list, so TIDL takes its brackets and quotes as part of the value"
  - if: fault.why == "none" and not fault.read
    title: "`{{ fault.key }}` is `None`, which TIDL takes as the name \"None\""
about: |
  A runtime turns each value into text, and TIDL reads a number from the start of that text. So `True` and `None` are
  both 0, and 1.9 is 1.
severity: warning
subjects: fault.key
when:
  fault: [setting_misread, setting_undefined]
let:
  number_advice: >-
    "write a plain number" if fault.corrected else "remove the key to get the default"
  text_advice: >-
    "give one string, with commas between any names" if fault.corrected else "leave the key out, or give it an empty
    string"
causes:
  - summary: TIDL receives the value as text, and takes only its leading digits, or else 0
    confidence: certain
    if: fault.read
    because: TIDL prints no message about it
    evidence:
      - if: fault.given == "True"
        because: "`True` does not start with a digit, so it turns the option off, even one that is on by default"
      - if: fault.valid
        because: the option takes {{ fault.valid }}
    fixes:
      - use: write-corrected-line
        action: '{{ number_advice }}'
  - summary: TIDL receives the text that Python prints for the value
    confidence: certain
    if: fault.kind == "setting_misread" and not fault.read
    because: that text matches no name or file
    evidence:
      - if: fault.key.startswith("allow_list")
        because: an allow list that matches nothing leaves every node on Arm
    fixes:
      - use: write-corrected-line
        action: >-
          {{ text_advice }}
  - summary: "`{{ fault.key }}` must be {{ fault.valid }}"
    confidence: certain
    if: fault.kind == "setting_undefined"
    because: TIDL does not stop at another value, but does not do what it asks for
    fixes:
      - {use: write-corrected-line, action: set a valid value}
examples:
  fires:
    - options: {"advanced_options:pre_batchnorm_fold": "True"}
      location: advanced_options:pre_batchnorm_fold
      says: ["`True` of `advanced_options:pre_batchnorm_fold` as 0", turns the option off, '"] = 1']
    - options: {"deny_list:layer_name": "['stem', 'pool']"}
      location: deny_list:layer_name
      says: '= "stem, pool"'
    - {options: {"allow_list:layer_name": None}, location: "allow_list:layer_name", says: every node on Arm}
    - options: {"advanced_options:c7x_firmware_version": 10010400}
      location: advanced_options:c7x_firmware_version
      says: '= "10_01_04_00"'
  silent:
    - options: {"advanced_options:high_resolution_optimization": "False", tensor_bits: "16.0", deny_list: None}
