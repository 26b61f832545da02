summary: the stand-alone importer does not read a line of its configuration as it is meant
title: the importer ignores `{{ fault.key }}`, because there is no space before its `=`
title_if:
  - if: fault.why == "no_equals"
    title: the importer will stop at `{{ fault.key }}`, which is not followed by `=` with a space on each side
  - if: fault.why == "no_value"
    title: "`{{ fault.key }}` has no value, so the importer takes the next word for it"
  - if: fault.why == "special_space"
    title: the line of `{{ fault.key }}` has the character {{ fault.read }}, which the importer does not take for a space
  - if: fault.why == "unquoted"
    title: the importer reads only `{{ fault.read }}` of the value of `{{ fault.key }}`
  - if: fault.why == "not_a_number"
    title: the importer will stop at `{{ fault.read }}` in `{{ fault.key }}`, which is not a plain number
  - if: fault.why == "false_comment"
    title: the importer still reads `{{ fault.key }}`, because only `#` starts a comment
  - if: fault.kind == "setting_absent"
    title: the import configuration lacks `{{ fault.key }}`
about: |
  The importer splits its configuration into words at spaces, and skips each word that is not one of its keys. So
  `numParamBits=16` is one unknown word.
severity: warning
severity_if:
  error: (fault.why in ("no_equals", "not_a_number") or fault.kind == "setting_absent") and not import_passed
subjects: fault.key
when:
  fault: [config_line_misread, setting_absent]
explains: [config_line_malformed, config_value_unreadable]
causes:
  - summary: the importer splits the file at spaces, and needs the key, `=` and the value as separate words
    confidence: certain
    if: fault.why in ("joined", "no_equals", "no_value", "special_space")
    because: it skips an unknown word without a message, and stops if a key is not followed by the word `=`
    fixes:
      - {use: write-corrected-line, action: "write `key = value`, with a space on each side of `=`", basis: reproduced}
  - summary: the importer takes one word for this key, and a space ends a word
    confidence: certain
    if: fault.why == "unquoted"
    because: it skips the other words of the line
    fixes:
      - {use: write-corrected-line, action: "give one number, or put the whole text in quotes", basis: reproduced}
  - summary: the importer takes only digits, with spaces between several numbers
    confidence: certain
    if: fault.why == "not_a_number"
    because: it cannot convert a comma, a bracket or a word such as `True`
    fixes:
      - {use: write-corrected-line, action: "write plain numbers, without commas", basis: reproduced}
  - summary: the importer skips the mark as an unknown word, and reads the rest of the line
    confidence: certain
    if: fault.why == "false_comment"
    because: it does not know `//` or `;`
    fixes:
      - {use: write-corrected-line, action: "start the line with `#`"}
  - summary: the importer needs the path of the model and of both files that it writes
    confidence: certain
    if: fault.kind == "setting_absent"
    because: these keys have no default
    fixes:
      - {use: write-corrected-line, action: add the key}
examples:
  fires:
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file,
           fields: {key: numParamBits, why: joined, corrected: numParamBits = 16}}
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file, fields: {key: numParamBits, why: no_equals}}
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file, fields: {key: numParamBits, why: no_value}}
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file,
           fields: {key: outDataNamesList, why: unquoted, read: "boxes,"}}
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file,
           fields: {key: inMean, why: not_a_number, read: "128,"}}
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file, fields: {key: numParamBits, why: false_comment}}
    - location: file
      events:
        - {kind: setting_absent, origin: settings, location: file, fields: {key: outputNetFile}}
    - location: file
      events:
        - {kind: config_line_misread, origin: settings, location: file,
           fields: {key: numParamBits, why: special_space, read: U+00A0}}
  silent:
    - log: numParamBits=16
