summary: a model's `param.yaml` lacks a key that edgeai-gst-apps reads
title: the key `{{ key }}` is missing from the model's `{{ file }}`
title_if:
  - {if: not is_lookup, title: "edgeai-dl-inferer cannot use a value in the model's `param.yaml`"}
severity: error
when:
  failure: {kind: python_exception, where: {exception: [KeyError, TypeError, IndexError, AttributeError], message: {present: true}}}
  reader: {kind: traceback_frame, where: {file: {ends_with: edgeai_dl_inferer.py}}, before: failure, near: 3}
also:
  joining: {kind: python_exception, where: {message: {contains: ["for +: 'NoneType' and 'str'", concatenate str]}}, cite: false}
let:
  file: '"dataset.yaml" if reader.caller in ("get_class_names", "get_dataset_info") else "param.yaml"'
  is_lookup: failure.exception == "KeyError"
  key: failure.message | replace("'", "")
if: is_lookup or reader.caller == "__init__"
explains: [gst_fallout, gst_app_error, aftermath]
subjects: is_lookup and key
causes:
  - summary: "`model_path` has no value, in the config file or in `param.yaml`"
    confidence: likely
    if: joining
    because: edgeai-dl-inferer failed while it joined the parts of a path
    fixes:
      - action: give `model_path` a value in both files, and `artifacts_folder` in `param.yaml`
        basis: inferred
  - summary: the model's `param.yaml` or `dataset.yaml` was written by hand, or by the tools of another release
    confidence: likely
    because: edgeai-dl-inferer takes the model's settings from these two files
    fixes:
      - action: >-
          add the key to your model's `{{ file }}`, {{ ref.script_keys.param[key] or "in the place where TI's models have it" }},
          and with your own value. This shows the values of TI's models
        snippet: grep -n {{ key }} /opt/model_zoo/*/*.yaml
        if: is_lookup
        basis: inferred
      - action: >-
          read which key the failing line uses, and write its value as a model of the same task in `/opt/model_zoo` does.
          An empty file, a value of `null`, or a number in place of a list, fails like this
        if: not is_lookup
        basis: inferred
examples:
  fires:
    - log: |
        File "/usr/lib/python3.10/site-packages/edgeai_dl_inferer.py", line 212, in __init__
        KeyError: 'crop'
      line: 2
      says: grep -n crop
    - log: |
        Traceback (most recent call last):
          File "/usr/lib/python3.12/site-packages/edgeai_dl_inferer.py", line 310, in __init__
        TypeError: 'NoneType' object is not iterable
      line: 3
      says: in place of a list
    - log: |
        File "/usr/lib/python3.10/site-packages/edgeai_dl_inferer.py", line 280, in get_class_names
        KeyError: 'name'
      line: 2
      says: missing from the model's `dataset.yaml`
    - log: |
        File "/usr/lib/python3.10/site-packages/edgeai_dl_inferer.py", line 240, in __init__
        TypeError: can only concatenate str (not "NoneType") to str
      line: 2
      says: give `model_path` a value
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        KeyError: 'crop'
