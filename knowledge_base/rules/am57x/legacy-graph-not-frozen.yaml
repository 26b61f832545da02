summary: the TensorFlow graph given to the importer is not frozen
title: "the TensorFlow graph is not frozen: it still has {{ nodes | map(attribute='op') | code | listing }} nodes"
severity: error
when:
  nodes:
    kind: legacy_operator_unsupported
    where: {op: [VariableV2, Variable, VarHandleOp, Assign, RandomUniform, TruncatedNormal, RandomStandardNormal]}
    all: true
also:
  others: {kind: legacy_operator_unsupported, before: nodes, all: true}
# Most of the other unsupported operators go when the graph is frozen.
supersedes: [legacy-operators-unsupported]
explains: [legacy_operator_unsupported, legacy_fallout, aftermath]
causes:
  - summary: the graph holds its weights in training variables, and the importer needs them as constants
    confidence: likely
    because: freezing a graph removes its variables, their random initializers and most other helper nodes
    fixes:
      - use: optimize-frozen-graph
examples:
  fires:
    - log: "TIDL limitation: TensorFlow operator VariableV2 is not suported."
      line: 1
  silent:
    - log: "TIDL limitation: TensorFlow operator Tanh is not suported."
