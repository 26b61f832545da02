summary: a program cannot allocate memory
title: "{{ fault.speaker }} could not allocate memory"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: host-memory}}
also:
  wide: {kind: model_wide_node, where: {side: outputs}}
  parsing: {kind: parsing_started, before: fault, cite: false}
  parsed: {kind: partition_summary, before: fault, cite: false}
explains: [aftermath, model_wide_node]
causes:
  - summary: the model has a Split with more than 16 outputs
    confidence: possible
    if: wide or parsing and not parsed and not prediction
    because: TIDL does not check this limit, and damages its own memory while it parses such a node
    evidence:
      - {if: wide, then: likely, because: "the {{ wide.op }} node `{{ wide.node }}` has {{ wide.tensors }} {{ wide.side }}"}
    fixes:
      - use: narrow-wide-node
  - summary: the machine or the container has too little free memory
    confidence: possible
    because: line {{ fault.line }} says that an allocation failed
    fixes:
      - action: >-
          watch the free memory while the command runs. If it runs out, work on one model at a time, or add RAM or swap
        snippet: free -m -s 2
        basis: inferred
  - summary: a tensor of the model has a dynamic or wrong size, so that the program asks for an absurd amount
    confidence: possible
    because: a size of -1 or 0 becomes a huge or empty request, however much memory is free
    fixes:
      - {use: make-shapes-static, if: not sdk_is("legacy"), applies: {runtime: onnxrt}}
collect:
  - {use: give-the-model, with: {learn: find tensors that have no fixed size}}
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        [TIDL Import]  ERROR: Not enough memory for the lane table -- [tidl_import_common.cpp, 410]
      line: 1
      says: "free -m"
      omits: Split
    - log: |
        ===== [Parsing Started] =====
        terminate called after throwing an instance of 'std::bad_alloc'
          what():  std::bad_alloc
      line: 3
      says: more than 16 outputs
  silent:
    - log: |
        ERROR: Not enough memory for the video
