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
    - {kind: python_exception, where: {exception: [KeyError, TypeError, IndexError]}}
also:
  in_app: {kind: traceback_frame, where: {file: {ends_with: [app_edgeai.py, optiflow.py]}}, before: failure, cite: false}
  reader:
    kind: traceback_frame
    where: {file: {ends_with: [app_edgeai.py, config_parser.py, edge_ai_class.py, optiflow_class.py]}}
    before: failure
    near: 3
  builder:
    kind: traceback_frame
    where: {caller: [get_input_elements, get_output_elements, get_disp_id]}
    before: failure
    near: 6
  scalar: {kind: gst_setting_invalid, where: {about: framerate}, cite: false}
let:
  key: failure.exception == "KeyError" and failure.message | replace("'", "")
  key_place: key and ref.script_keys.demo[key]
  has_tag: failure.exception.startswith("yaml.constructor")
  is_type: failure.exception == "TypeError"
  is_syntax: failure.exception.startswith("yaml.")
if: >-
  not failure.exception
  or (in_app if is_syntax else builder and is_type or reader and "argument" not in (is_type and failure.message or ""))
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: a line is indented wrongly, or holds a tab or a missing colon
    confidence: likely
    if: is_syntax and not has_tag
    because: the lines under the error give the file, the line and the column
    fixes:
      - action: correct that line of the YAML file. Keys of one section need the same indentation, made of spaces
        basis: inferred
  - summary: the file holds a Python object, such as `!!python/tuple`
    confidence: likely
    if: has_tag
    because: "`yaml.dump` writes such tags, and the application reads only plain YAML"
    fixes:
      - action: remove the tag at the line that the error names, and keep plain numbers and lists. Write the file with `yaml.safe_dump`
        basis: inferred
  - summary: the key is missing, misspelt or indented wrongly
    confidence: likely
    if: key_place
    because: the application has no default for it
    fixes:
      - action: write `{{ key }}` {{ key_place }} of the config file
        basis: inferred
  - summary: a flow names an input, a model or an output that the config file does not define
    confidence: likely
    if: key and not key_place and not key.isdigit() and reader.file.endswith("class.py")
    because: each name in a flow must be a key under `inputs`, `models` or `outputs`, in this order
    fixes:
      - action: correct `{{ key }}` under `flows`, or add a section of that name
        basis: inferred
  - summary: a flow is written with keys, and not as a list
    confidence: likely
    if: key and key.isdigit()
    because: the application reads the input, the model and the output of a flow by their position
    fixes:
      - {action: write each flow as a list, snippet: "flow0: [input0, model0, output0]", language: text, basis: inferred}
  - summary: a flow's window has fewer than four numbers
    confidence: likely
    if: failure.exception == "IndexError"
    because: the application reads x, y, width and height from it
    fixes:
      - action: give the mosaic window of each flow all four numbers
        snippet: "flow0: [input0, model0, output0, [0, 0, 640, 360]]"
        language: text
        basis: inferred
  - summary: the section `debug` has no `enable_mask`
    confidence: certain
    if: failure.about == "debug"
    because: the mask chooses which tensors are saved
    fixes:
      - {action: "add `enable_mask` under `debug` in the config file, or remove that section", basis: inferred}
  - summary: a value has the wrong type, a colon has no space after it, or a section is empty
    confidence: likely
    if: is_type or scalar
    because: YAML reads `1280px` and `key:value` as text, and an empty section or file as nothing
    fixes:
      - action: >-
          in the config file, write `width`, `height` and `framerate` as plain numbers, and `source` as a path such as
          `/dev/video2`. Put a space after each colon, and leave no section empty
        basis: inferred
  - summary: a key is missing, misspelt or has a value that the application does not know
    confidence: possible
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
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/edge_ai_class.py", line 100, in __init__
        KeyError: 'camera1'
      line: 2
      says: correct `camera1` under `flows`
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/config_parser.py", line 200, in __init__
        TypeError: '>' not supported between instances of 'int' and 'str'
      line: 2
      says: plain numbers
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/app_edgeai.py", line 48, in main
        yaml.constructor.ConstructorError: could not determine a constructor for the tag
      line: 2
      says: safe_dump
      omits: indentation
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/edge_ai_class.py", line 80, in __init__
        KeyError: 0
      line: 2
      says: as a list
    - {log: "[ERROR] enable_mask needs to be set if debug is enabled.", line: 1, says: under `debug`}
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/config_parser.py", line 260, in __init__
        IndexError: list index out of range
      line: 2
      says: all four numbers
  silent:
    - log: |
        File "/srv/shop/settings.py", line 8, in load
        yaml.scanner.ScannerError: mapping values are not allowed here
