# Graphs that TIDL accepts, and then computes wrongly or never finishes. docs/models.md explains a row.

reduction-after-reduction:
  ops: [ReduceMean, ReduceSum]
  nodes: {first: 'node.source'}
  if: first.shrinks
  form: the {{ node.op }} `{{ node.name }}` follows the {{ first.op }} `{{ first.name }}`
  instead: TIDL sizes the second reduction from the tensor as it was before the first
  cause: TIDL keeps the unreduced shape after a ReduceMean or ReduceSum, until a Reshape with a constant shape
  advice: >-
    put a Reshape with a constant shape straight after `{{ first.name }}`. For a mean over height and width, reshape to
    [1, C, H*W], use one ReduceMean, and reshape the result
  rewrite: reshape-after-reduction
