summary: Python reports an exception that it ignored
title: Python ignored an exception in clean-up code, which does not change the results
severity: info
when:
  lines: {kind: python_exception, where: {ignored: 1}, all: true}
if: tidl_involved
causes:
  - summary: an object's clean-up failed, usually while Python was shutting down
    confidence: certain
    because: Python prints `Exception ignored` before such a traceback, and then goes on
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Exception ignored in: <function Pool.__del__ at 0x7f10>
        Traceback (most recent call last):
          File "pool.py", line 26, in __del__
        AttributeError: 'NoneType' object has no attribute 'put'
      line: 5
  silent:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
          File "pool.py", line 26, in put
        AttributeError: 'NoneType' object has no attribute 'put'
