summary: the process aborts because it cannot read a text as an integer
title: the process aborted because it could not read a text as an integer (`stoi`)
about: |
  TIDL reads its options before it prints anything, so a compile that fails in this way leaves no line of TIDL's in the
  log. Any other C++ program can fail with the same words.
severity: error
tells: symptom
if: not parsing_shown and mode != "inference" and host != "board"
when:
  fault: number_not_parsed
explains: [aftermath]
causes:
  - summary: the compile option `advanced_options:net_inelement_type` holds a type name instead of a number
    confidence: possible
    because: TIDL reads each entry of that option as an integer, and aborts in this way on a name such as `uint8`
    fixes:
      - action: >-
          if you set `net_inelement_type`, give one number for each input (0 is uint8 and 1 is int8) in a
          comma-separated string
        snippet: options["advanced_options:net_inelement_type"] = "0"
        language: python
        if: takes_options
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
collect:
  - action: print the TIDL options that you pass, and look for a name, such as `uint8`, where a number belongs
    snippet: print(options)
    language: python
  - use: native-backtrace
examples:
  fires:
    - log: |
        terminate called after throwing an instance of 'std::invalid_argument'
          what():  stoi
      line: 2
      says: net_inelement_type
  silent:
    - log: "  what():  basic_string::substr"
