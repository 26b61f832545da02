summary: TVM cannot read one of the model's operators
title: TVM cannot read the model, because it does not know {{ lack.operators or "some of its operators" }}
severity: error
when:
  lack: tvm_operator_unknown
if: tidl_involved
explains: [{kind: aftermath, origin: other}]
subjects: lack.operators
causes:
  - summary: TI's release of TVM has no converter for these operators
    confidence: certain
    because: TVM converts the whole model before TIDL sees it, so `deny_list` does not help
    fixes:
      - action: compile with TI's ONNX Runtime or TFLite runtime in place of TVM, which leave such operators on Arm
        basis: inferred
      - {action: "export the model without these operators, or cut it before them", basis: inferred}
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/compile_tvm.py", line 60, in <module>
        tvm.error.OpNotImplemented: The following operators are not supported for frontend ONNX: Col2Im
      line: 2
      says: Col2Im
  silent:
    - log: TIDL import of 2 Relay IR subgraphs succeeded.
