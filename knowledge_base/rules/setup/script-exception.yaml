summary: a Python exception in one of TI's scripts
title: >-
  Python raised `{{ raised.exception }}`{% if place %} in `{{ place.file.split("/") | last }}`{% endif %}{% if
  raised.message %}: {{ raised.message[:100] }}{% endif %}
about: |
  No rule knows this exception, and nothing earlier in the log accounts for it. The traceback shows where Python
  stopped, which need not be where the fault is.
severity: error
general: true
tells: symptom
when:
  raised: {kind: python_exception, origin: other, where: {exception: {not: FileNotFoundError}}}
also:
  place: {kind: traceback_frame, before: raised, near: 6}
if: in_ti_script or (tidl_ran and place)
explains: [aftermath]
subjects: raised.exception
causes:
  - summary: the model's entry lacks the key {{ raised.message }}, or no entry has that name
    confidence: possible
    if: raised.exception == "KeyError" and raised.message
    because: TI's scripts read each model's settings from a dictionary, and its keys change between releases
    fixes:
      - action: compare your entry with one of TI's for the same task, in the same checkout
        basis: inferred
  - summary: the script's pre- or post-processing does not fit this model
    confidence: possible
    if: raised.exception in ("IndexError", "ValueError", "TypeError")
    because: TI's scripts expect the inputs and outputs of TI's own models for each task
    fixes:
      - action: print the shapes of the model's inputs and outputs, and compare them with what the failing line expects
        basis: inferred
  - summary: the script's configuration or Python environment is at fault
    confidence: possible
    because: Python raised this, not TIDL, and the log does not show why
    fixes:
      - action: run one of TI's own models with the unchanged script; if that works, compare its settings with yours
        basis: inferred
collect:
  - use: run-under-tidldiag
    action: keep the whole output, because TIDL's own messages often come well before the traceback
  - use: list-python-packages
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 269, in run_model
            if config["task_type"] == "classification":
        KeyError: 'task_type'
      line: 4
      says: ["`KeyError` in `onnxrt_ep.py`", lacks the key 'task_type']
      omits: likely
    - log: |
        /srv/edgeai-tidl-tools/examples/jupyter_notebooks/lanes.py in draw(outputs, image)
        ---> 41     for box in outputs[2]:
        IndexError: list index out of range
      line: 3
      says: "`IndexError` in `lanes.py`"
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/shop/cart.py", line 26, in total
        KeyError: 'price'
