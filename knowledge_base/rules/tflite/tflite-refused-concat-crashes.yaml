summary: the TFLite delegate crashes after it refuses a CONCATENATION that does not have 4 axes
title: the TFLite delegate crashed after it refused a CONCATENATION of tensors with {{ refused.axes }} axes
about: |
  The delegate keeps one reason for each node, but records none for this refusal. After the import it reads past the end
  of that list, which raises `std::bad_alloc` although memory is free. In the table of nodes on Arm, the rows from this
  node on are wrong for the same reason.
severity: error
supersedes: [process-killed, script-exception, host-memory-request-failed]
when:
  failure:
    - {kind: python_exception, where: {exception: MemoryError, message: {contains: bad_alloc}}}
    - {kind: python_exception, where: {exception: ValueError, message: {contains: basic_string}}}
  refused: {kind: tflite_concat_refused, before: failure}
also:
  nodes: {kind: model_tflite_fault, where: {row: unrecorded-refusal}, all: true, cite: false}
unless:
  - {kind: fixed_pass_started, before: failure}
explains: [aftermath, {kind: model_tflite_fault, where: {row: unrecorded-refusal}}]
causes:
  - summary: the delegate records no reason for this node, and then reads past the end of its list of reasons
    confidence: likely
    because: line {{ refused.line }} shows the refusal, and the error comes before calibration, where that list is written
    fixes:
      - action: >-
          put the output tensor of every such CONCATENATION on the deny list, so that TIDL does not check it; it stays on
          Arm either way. If you have a deny list already, add the names to it
        snippet: options["deny_list:layer_name"] = {{ nodes | map(attribute="node") | distinct | join(", ") or "TENSOR_NAME" }}
        language: python
        basis: reproduced
collect:
  - use: give-the-model
    with: {learn: name these nodes}
examples:
  fires:
    - log: |
        [TIDL Import]  WARNING: Concat requires 4D input tensors - only 3 dims are present, ignore if object detection network
        Total Nodes = 9
        MemoryError: std::bad_alloc
      line: 3
      says: [with 3 axes, TENSOR_NAME, model.tflite]
  silent:
    - log: |
        Total Nodes = 9
        MemoryError: std::bad_alloc
