summary: a settings file of one of TI's scripts is not valid YAML
title: the script's settings file is not valid YAML
severity: error
general: true
when:
  failure: {kind: python_exception, where: {exception: {starts_with: [yaml.scanner., yaml.parser.]}}}
if: tidl_involved
explains: [aftermath]
causes:
  - summary: a line is indented wrongly, or holds a tab or a missing colon
    confidence: likely
    because: PyYAML names the file, the line and the column under the exception
    fixes:
      - action: correct that line, or the one before it. Keys of one section need the same indentation, made of spaces
        basis: inferred
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/edgeai_benchmark/config_dict.py", line 50, in __init__
        yaml.scanner.ScannerError: mapping values are not allowed here
      line: 3
  silent:
    - log: "settings_base.yaml loaded"
