summary: TIDL's test application cannot read its list of config files
title: a line in the list of config files starts with a number that TIDL's test application does not know
title_if:
  - if: entry.file
    title: line {{ entry.index }} of `{{ entry.file }}` does not end with a newline
severity: error
when:
  entry: test_app_list_invalid
explains: [aftermath]
causes:
  - summary: the last line of the list has no newline at its end
    if: entry.file
    confidence: likely
    because: the test application then treats the whole list as empty
    fixes:
      - {action: "add a newline to the end of `{{ entry.file }}`", snippet: "echo >> {{ entry.file }}", basis: inferred}
  - summary: a line of the list does not start with a command number, or starts with a wrong one
    if: not entry.file
    confidence: likely
    because: the test application skips that line, so its model does not run
    fixes:
      - action: in the list, put `1` before each config file that should run, and end the list with `0`
        snippet: |
          1 path/to/infer_config.txt
          0
        language: text
        basis: inferred
examples:
  fires:
    - {log: "Malformed line 4 in frames.txt file, no terminating newline", line: 1, says: echo >> frames.txt}
    - {log: "Un supported  config_cmd !", line: 1}
  silent:
    - log: "Processing config file #0 : configs/lanes.txt"
