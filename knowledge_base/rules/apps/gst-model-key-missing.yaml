summary: a model's `param.yaml` lacks a key that edgeai-gst-apps reads
title: edgeai-gst-apps does not find the key {{ failure.message }} in the model's settings
severity: error
when:
  failure: {kind: python_exception, where: {exception: KeyError, message: {present: true}}}
  reader: {kind: traceback_frame, where: {file: {ends_with: edgeai_dl_inferer.py}}, before: failure, near: 3}
explains: [gst_fallout, gst_app_error, aftermath]
subjects: "[failure.message]"
causes:
  - summary: the model's `param.yaml` or `dataset.yaml` was written by hand, or by the tools of another release
    confidence: possible
    because: "`edgeai_dl_inferer.py` takes the model's settings from these two files"
    fixes:
      - action: >-
          see where a model of TI's model zoo for the same task has the key, and add the key to your model's file with
          your own value
        snippet: grep -n {{ failure.message | replace("'", "") }} /opt/model_zoo/*/*.yaml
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
