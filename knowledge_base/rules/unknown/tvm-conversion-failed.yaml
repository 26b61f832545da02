summary: TVM cannot convert the model for TIDL
title: "TVM could not convert a part of the model for TIDL"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: tvm-conversion}}
explains: [aftermath]
causes:
  - summary: the model has an operator, a layout or a data type that TVM's TIDL back end does not handle
    confidence: possible
    because: "TVM raised this while it worked on the model: `{{ fault.statement }}`"
    fixes:
      - action: >-
          export the model with fixed sizes and in float32, and keep the operator that the message names out of TIDL with
          `deny_list`
        basis: inferred
      - action: or compile the same model through ONNX Runtime or TFLite, which use other code for the conversion
        basis: inferred
collect:
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/tvm/python/tvm/relay/backend/contrib/tidl.py", line 26, in run
        ValueError: this call has no layout
      line: 3
      says: "deny_list"
  silent:
    - log: |
        Traceback (most recent call last):
          File "/srv/shop/cart.py", line 26, in run
        ValueError: this call has no layout
