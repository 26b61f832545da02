summary: a name in a list of 16-bit layers matches no layer
title: TIDL found no layer for {{ names | code | listing(3) }} in a list of 16-bit layers, so it stays at 8 bits
severity: warning
severity_if:
  info: split and split.subgraphs > 1
when:
  unknown: {kind: name_not_in_network, all: true}
also:
  split: {kind: offload, cite: false}
let:
  names: unknown | map(attribute="tensor") | distinct
subjects: names
causes:
  - summary: the list has the name of a node, or of a tensor that TIDL merged away
    confidence: likely
    because: TIDL matches only the output tensor of each of its layers, and a Conv with a Relu has the Relu's output
    evidence:
      - {if: split.subgraphs > 1, then: possible, because: each subgraph also prints this for the names of the others}
    fixes:
      - action: replace each such name with the layer's output tensor, from the last column of `*layer_info.txt`
        basis: reproduced
examples:
  fires:
    - {log: Invalid Layer Name  neck/conv3, line: 1, says: ["warning:", "`neck/conv3`", layer_info.txt]}
  silent:
    - log: output_feature_16bit_names_list = neck/relu3
