summary: ModelMaker refuses a value in its config file
title: ModelMaker refuses the value of `{{ refused.key }}` in the config file
title_if:
  - {if: refused.is_file_name, title: ModelMaker does not read a config file with this extension}
  - {if: is_lookup, title: "ModelMaker does not know {{ refused.message }}, or its config file lacks that key"}
severity: error
when:
  refused: [modelmaker_setting_invalid, {kind: python_exception, where: {exception: KeyError}}]
also:
  place: {kind: traceback_frame, where: {file: {ends_with: run_modelmaker.py}}, before: refused, near: 3}
let:
  is_key: >-
    (refused.message or "") | replace("'", "") in ("common", "dataset", "training", "compilation", "target_module", "task_type", "model_name")
  is_lookup: refused.kind == "python_exception"
if: place or not is_lookup
explains: [aftermath, modelmaker_setting_invalid]
causes:
  - summary: the config file lacks this section or key, or has it with the wrong indentation
    if: is_lookup and is_key
    confidence: likely
    because: the script reads it without a default
    fixes:
      - action: add {{ refused.message }} to the config file, as a sample `config_*.yaml` of the same checkout has it
        basis: inferred
  - summary: the name of the config file does not end in `.yaml` or `.json`
    if: refused.is_file_name
    confidence: certain
    because: the script chooses its reader by the extension, and does not know `.yml`
    fixes:
      - {action: rename the config file so that it ends in `.yaml`, basis: inferred}
  - summary: "`preset_name`, `target_device` or `task_type` has a value that this release does not have, or a key is missing"
    if: is_lookup and not is_key
    confidence: likely
    because: the script looks up its compile presets by these three, and upper and lower case matter
    fixes:
      - action: use `default_preset`, and take the other values from a sample `config_*.yaml` of the same checkout
        basis: inferred
  - summary: the value is not one that this release has for the model
    if: refused.key
    confidence: likely
    because: ModelMaker checks its config file before it trains or compiles
    fixes:
      - action: take `{{ refused.key }}` from a sample `config_*.yaml` for your task, in the same checkout
        basis: inferred
examples:
  fires:
    - {log: "AssertionError: common.target_device must be set to one of: ['TDA4VM', 'AM62A']", line: 1}
    - log: |
        File "/srv/edgeai-modelmaker/scripts/run_modelmaker.py", line 65, in main
        KeyError: 'am62a'
      line: 2
    - {log: "AssertionError: unrecognized config file extension for lanes.yml", line: 1, says: [with this extension, rename]}
    - log: |
        File "/srv/edgeai-modelmaker/scripts/run_modelmaker.py", line 50, in main
        KeyError: 'training'
      line: 2
      says: add 'training'
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        KeyError: 'am62a'
