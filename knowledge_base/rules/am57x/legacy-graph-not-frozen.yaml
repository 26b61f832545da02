summary: the TensorFlow graph is not frozen
title: "the TensorFlow graph is not frozen: it still has {{ nodes | map(attribute='op') | code | listing }}"
severity: error
when:
  nodes:
    kind: legacy_operator_unsupported
    where: {op: [VariableV2, Variable, VarHandleOp, Assign, RandomUniform, TruncatedNormal, RandomStandardNormal]}
    all: true
also:
  others: {kind: legacy_operator_unsupported, before: nodes, all: true}
explains: [legacy_operator_unsupported, legacy_fallout, aftermath]
causes:
  - summary: the graph has training nodes where the importer needs constants
    confidence: likely
    because: variables and their random initializers leave a graph when it is frozen, as do most other helper nodes
    fixes:
      - use: optimize-frozen-graph
examples:
  fires:
    - log: "TIDL limitation: TensorFlow operator VariableV2 is not suported."
      line: 1
  silent:
    - log: "TIDL limitation: TensorFlow operator Tanh is not suported."
