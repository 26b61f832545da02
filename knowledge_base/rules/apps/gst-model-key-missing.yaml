summary: a model's `param.yaml` lacks a key that edgeai-gst-apps reads
title: the key `{{ key }}` is missing from the model's `param.yaml`
severity: error
when:
  failure: {kind: python_exception, where: {exception: KeyError, message: {present: true}}}
  reader: {kind: traceback_frame, where: {file: {ends_with: edgeai_dl_inferer.py}}, before: failure, near: 3}
let:
  key: failure.message | replace("'", "")
explains: [gst_fallout, gst_app_error, aftermath]
subjects: key
causes:
  - summary: the model's `param.yaml` or `dataset.yaml` was written by hand, or by the tools of another release
    confidence: likely
    because: edgeai-dl-inferer takes the model's settings from these two files
    fixes:
      - action: add the key to your model's file, in the place where TI's models have it, and with your own value
        snippet: grep -n {{ key }} /opt/model_zoo/*/*.yaml
        basis: inferred
examples:
  fires:
    - log: |
        File "/usr/lib/python3.10/site-packages/edgeai_dl_inferer.py", line 212, in __init__
        KeyError: 'crop'
      line: 2
      says: grep -n crop
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        KeyError: 'crop'
