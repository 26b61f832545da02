summary: a Python traceback ends before its exception
title: a Python exception ended the program, but the log does not show which one
severity: error
recognises: failure
tells: consequence
when:
  fault: {kind: python_exception, where: {exception: {present: false}}}
explains: [aftermath]
collect:
  - action: give tidldiag the rest of the traceback, because its last line names the exception
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
          File "lanes.py", line 26, in <module>
      line: 3
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-tidl-tools/lanes.py", line 9, in <module>
            tidl_tools_path = os.environ["TIDL_TOOLS_PATH"]
        KeyError: 'TIDL_TOOLS_PATH'
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
          File "lanes.py", line 26, in <module>
        KeyError: 'price'
