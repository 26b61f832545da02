summary: TIDL will not be able to parse the detection prototxt
title: the prototxt has a syntax error at {{ token }}
title_if:
  - {if: fault.why == "unclosed", title: "the prototxt lacks a closing brace `}` for the block that starts here"}
  - {if: fault.why == "brace_before", title: "the prototxt lacks a closing brace `}` before `{{ fault.field }}`"}
  - {if: fault.why == "extra_brace", title: "the prototxt has a closing brace too many, here or earlier"}
  - {if: fault.why == "character", title: "the prototxt has the character {{ fault.found }}, such as a curly quote or a special space"}
  - {if: fault.why == "comment", title: "the prototxt has a comment that does not start with `#`"}
  - {if: fault.why == "colon", title: the prototxt lacks a colon between a field and its value}
  - {if: fault.why == "quotes", title: "the value of `{{ fault.field }}` in the prototxt must stand between two quotes"}
  - {if: fault.why == "unknown", title: "`{{ fault.field }}` is not a field of {{ block }}"}
  - if: fault.why == "misplaced"
    title: "`{{ fault.field }}` does not belong in {{ block }}{{ home }}"
  - {if: fault.why == "repeated", title: "`{{ fault.field }}` stands twice in {{ block }}"}
  - {if: fault.why == "required", title: "{{ block }} lacks the required field `{{ fault.field }}`"}
  - {if: fault.why == "type", title: "`{{ fault.field }}` in the prototxt takes {{ types[fault.takes] }}, and not `{{ fault.found }}`"}
severity: error
severity_if: {warning: import_passed}
when:
  fault: prototxt_syntax_fault
let:
  token: >-
    fault.found if " " in fault.found else "`" ~ fault.found ~ "`"
  home: >-
    ', but in `' ~ fault.nearest ~ '`' if fault.nearest else ''
  block: >-
    "the prototxt's `" ~ fault.block ~ "`" if fault.block else "the prototxt's top level"
  types: >-
    {"count": "a whole number from 0", "integer": "a whole number", "number": "a number", "truth": "true or false",
    "block": "a block in braces", "word": "one of TIDL's own words, without quotes"}
explains: [aftermath, prototxt_unreadable]
causes:
  - summary: TIDL's parser stops at this syntax error, and the compile ends
    confidence: certain
    because: it takes only the text format of Protocol Buffers, with the fields and types that TIDL defines
    evidence:
      - if: fault.words
        because: the field takes {{ fault.words }}
    fixes:
      - {use: write-corrected-line, if: fault.corrected}
      - action: add the missing brace, and check that each block ends where you mean it to
        if: fault.why in ("unclosed", "brace_before")
        basis: inferred
      - use: start-from-example-prototxt
examples:
  fires:
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: unexpected, found: "]"}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: unclosed}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: brace_before, field: in_width}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: extra_brace}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: character, found: U+201C}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: comment}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file,
           fields: {why: colon, corrected: "in_width: 320"}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: quotes, field: input}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file,
           fields: {why: unknown, field: num_class, block: detection_output_param}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file,
           fields: {why: misplaced, field: top_k, block: tidl_yolo, nearest: nms_param}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file, fields: {why: repeated, field: name}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file,
           fields: {why: required, field: name, block: tidl_yolo}}
    - location: file
      events:
        - {kind: prototxt_syntax_fault, origin: settings, location: file,
           fields: {why: type, field: score_converter, takes: word, found: TANH, words: SIGMOID}}
  silent:
    - log: "TIDL Meta pipeLine (proto) file  : cones.prototxt"
