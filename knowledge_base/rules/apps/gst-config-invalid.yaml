summary: edgeai-gst-apps cannot use its config file
title: a setting in the config file of edgeai-gst-apps is not valid
title_if:
  - {if: is_syntax, title: "the config file, or a model's `param.yaml`, is not valid YAML"}
  - {if: failure.exception == "KeyError", title: "the config file of edgeai-gst-apps has no entry {{ failure.message }}"}
severity: error
when:
  failure:
    - gst_setting_invalid
    - {kind: gst_app_error, where: {message: {starts_with: [Invalid source, Invalid mosaic, Invalid Output, Demo configuration]}}}
    - {kind: python_exception, where: {exception: {starts_with: yaml.}}}
    - {kind: python_exception, where: {exception: KeyError}}
also:
  in_app: {kind: traceback_frame, where: {file: {ends_with: [app_edgeai.py, optiflow.py]}}, before: failure, cite: false}
  reader:
    kind: traceback_frame
    where: {file: {ends_with: [app_edgeai.py, config_parser.py, edge_ai_class.py, optiflow_class.py]}}
    before: failure
    near: 3
let:
  is_syntax: failure.exception.startswith("yaml.")
if: not failure.exception or (in_app if is_syntax else reader)
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: a line is indented wrongly, or holds a tab or a missing colon
    confidence: likely
    if: is_syntax
    because: the lines under the error give the file, the line and the column
    fixes:
      - action: correct that line of the YAML file. Keys of one section need the same indentation, made of spaces
        basis: inferred
  - summary: a key is missing, misspelt or has a value that the application does not know
    confidence: likely
    if: not is_syntax
    because: each input, model and output that a flow names needs its own section, with all its keys
    fixes:
      - action: correct the config file by TI's template, which explains every key
        snippet: less /opt/edgeai-gst-apps/configs/app_config_template.yaml
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/configs/app_config_template.yaml
examples:
  fires:
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/app_edgeai.py", line 48, in main
        yaml.scanner.ScannerError: mapping values are not allowed here
      line: 2
      says: indentation
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/config_parser.py", line 70, in __init__
        KeyError: 'framerate'
      line: 2
      says: no entry 'framerate'
    - {log: "[ERROR] Framerate is not numeric.", line: 1}
  silent:
    - log: |
        File "/srv/shop/settings.py", line 8, in load
        yaml.scanner.ScannerError: mapping values are not allowed here
