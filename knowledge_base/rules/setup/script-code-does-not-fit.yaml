summary: TI's Python code fails because of the version of Python, or of its other files
title: TI's script calls a function with an argument that the function does not have
title_if:
  - {if: is_syntax, title: TI's Python code uses a form that this Python does not know}
severity: error
general: true
when:
  failure:
    kind: python_exception
    where:
      exception: TypeError
      message:
        contains: ["'type' object is not subscriptable", "for |: 'type' and", unexpected keyword argument, required positional argument]
also:
  is_syntax: {kind: python_exception, where: {message: {same_as: failure.message, lacks: argument}}, cite: false}
if: in_ti_script
explains: [aftermath]
causes:
  - summary: this Python is older than the code needs
    if: is_syntax
    confidence: likely
    because: type hints such as `list[str]` need Python 3.9, and `int | None` needs 3.10
    fixes:
      - {use: create-python-environment, applies: {host: pc}}
      - {action: "on the board, use the scripts of the tag for the board's SDK", applies: {host: board}, basis: inferred}
  - summary: the call and the function are from different releases
    if: not is_syntax
    confidence: possible
    because: TI's functions change their arguments between tags, and so do the packages that they call
    fixes:
      - action: >-
          if you copied or edited the call, write it like the other calls in the same checkout. Otherwise install the
          packages again with that checkout's set-up script
        basis: inferred
collect:
  - use: list-python-packages
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-tidlrunner/tidlrunner/start.py", line 12, in <module>
        TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
      line: 3
      says: python3.10 -m venv
    - log: |
        root@am68a-sk:/opt/edgeai-tidl-tools# python3 run.py
        Traceback (most recent call last):
          File "/opt/edgeai-tidl-tools/run.py", line 12, in <module>
        TypeError: 'type' object is not subscriptable
      line: 4
      omits: venv
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/configs/detection.py", line 50, in get_configs
        TypeError: get_onnx_session_cfg() got an unexpected keyword argument 'quant_params'
      line: 3
      says: same checkout
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/configs/detection.py", line 50, in get_configs
        TypeError: 'NoneType' object is not subscriptable
