summary: a line of a TIDL configuration file is not of the form `key = value`
title: a line of the configuration file is not of the form `key = value`
severity: error
when:
  fault: config_line_malformed
explains: [aftermath, import_error]
causes:
  - summary: a key that TIDL knows is not followed by `=` with a space on each side
    confidence: certain
    because: TIDL stops reading the file at that line, and does not say which line it is
    fixes:
      - action: >-
          write each setting of the configuration file as `key = value`, with a space on each side of `=`. The command
          lists the lines that differ
        snippet: grep -n -v -E '^\s*(#|$|\w+\s+=(\s|"))' your_config.txt
        basis: inferred
examples:
  fires:
    - log: |
        file: '=' expected as the second token in each line.[TIDL Import]  ERROR: Parser Failed -- [tidl_import_main.cpp, 400]
      line: 1
  silent:
    - log: "SyntaxError: '=' expected"
