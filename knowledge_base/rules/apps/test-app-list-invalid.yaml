summary: the test application cannot read its list of configs
title: >-
  {% if entry.file %}line {{ entry.index }} of `{{ entry.file }}` does not end in a newline
  {%- else %}a line of the config list starts with a number that the test application does not know{% endif %}
severity: error
when:
  entry: test_app_list_invalid
explains: [aftermath]
causes:
  - summary: the list's last line is not terminated
    if: entry.file
    confidence: likely
    because: the whole list is then treated as empty
    fixes:
      - {action: end the file with a newline, snippet: "echo >> {{ entry.file }}", basis: inferred}
  - summary: the line lacks its leading command number, or has a wrong one
    if: not entry.file
    confidence: likely
    because: the entry is skipped, so its model does not run
    fixes:
      - action: start each config to run with `1`, and end the list with `0`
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
