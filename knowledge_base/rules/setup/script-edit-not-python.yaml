summary: a file of TI's scripts is not valid Python
title: "`{{ name }}` is not valid Python at line {{ place.file_line }}"
title_if:
  - {if: is_name, title: "`{{ name }}` uses a name that is not defined, at line {{ place.file_line }}"}
severity: error
general: true
when:
  fault: {kind: python_exception, where: {exception: [SyntaxError, IndentationError, TabError, NameError]}}
  place: {kind: traceback_frame, before: fault, near: 4}
let:
  name: place.file.split("/") | last
  is_name: fault.exception == "NameError"
  is_list: name == "model_configs.py"
if: is_list or (tidl_involved and not is_name and name.endswith(".py") and "-packages/" not in place.file)
explains: [aftermath]
causes:
  - summary: an edit left a line with the wrong indentation, or mixed tabs with spaces
    if: fault.exception in ("IndentationError", "TabError")
    confidence: likely
    because: Python reads the whole file before it runs any of it
    fixes:
      - action: indent line {{ place.file_line }} of `{{ name }}` like the lines of its block, with spaces only
        basis: inferred
  - summary: an edit left out a comma, a quote or a bracket
    if: fault.exception == "SyntaxError"
    confidence: possible
    because: Python names the place where it noticed the fault, which can be after the line that has it
    evidence:
      - {if: is_list, then: likely}
    fixes:
      - action: correct the syntax of line {{ place.file_line }} of `{{ name }}`, or of the lines before it. This shows your edits
        snippet: git diff -- {{ place.file }}
        basis: inferred
  - summary: the script was started with Python 2, or with a Python 3 that is older than it needs
    if: fault.exception == "SyntaxError" and not is_list
    confidence: possible
    because: an unchanged file of TI's is valid in the Python of its release, and `python` can be another one
    fixes:
      - use: activate-environment
  - summary: a value has no quotes, or the entry was copied from another release
    if: is_name
    confidence: likely
    because: the file is Python, and helpers such as `create_model_config` exist only in some releases
    fixes:
      - action: >-
          in line {{ place.file_line }} of `model_configs.py`, put text in quotes and write `True`, `False` and `None` with a capital.
          Use only the helpers that TI's entries in that file use
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/ort/onnxrt_ep.py", line 40
        SyntaxError: invalid syntax
      line: 2
      says: [at line 40, git diff, Python 2]
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 71
        TabError: inconsistent use of tabs and spaces in indentation
      line: 2
      says: indent line 71
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/model_configs.py", line 12, in <module>
        NameError: name 'AttrDict' is not defined
      line: 2
      says: [a name that is not defined, another release]
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26
        SyntaxError: invalid syntax
