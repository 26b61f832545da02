summary: TVM finds no subgraph to offload to TIDL
title: TVM found no subgraph to offload, so it builds the model without TIDL
tags: [cpu-fallback]
severity: warning
tells: symptom
when:
  result: tvm_no_subgraphs
causes:
  - summary: TIDL supports none of the model's operators, or too few of them in a row
    confidence: possible
    because: TVM does not offload a subgraph that does very little work
    fixes:
      - action: >-
          check that `deny_list` does not name the model's convolutions, and compare the model's operators with TI's
          table of supported operators
        if: not sdk_is("legacy")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
      - action: compare the model's operators with TI's list of supported layers for AM57x
        if: sdk_is("legacy")
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
collect:
  - use: trace-relay-import
examples:
  fires:
    - {log: "There are no subgraphs for TIDL offload.", line: 1}
    - log: "There are no subgraphs for TIDL offload."
      line: 1
      sdk: "legacy"
      says: "for AM57x"
  silent:
    - log: TIDL import of 1 Relay IR subgraphs succeeded.
