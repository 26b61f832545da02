summary: the model splits into as many subgraphs as TIDL allows, or more
title: >-
  the model reaches the subgraph limit{% if counts.subgraphs %} with {{ counts.subgraphs }} subgraphs{% endif %}, and
  whatever did not fit runs on Arm
severity: warning
when:
  split: [{kind: offload, where: {subgraphs: {ge: 16}}}, subgraphs_over_limit]
also:
  counts: offload
  nodes: {kind: node_on_arm, where: {op: {present: true}}, all: true, cite: false}
supersedes: [little-offloaded]
causes:
  - summary: nodes that TIDL does not take are spread through the model, and each one cuts it
    confidence: likely
    because: TIDL makes at most 16 subgraphs, or `max_num_subgraphs`; each costs a round trip to Arm and C7x memory
    evidence:
      - if: nodes
        because: '{{ nodes | map(attribute="op") | listing(5) }} nodes stay on Arm'
    fixes:
      - use: see-why-nodes-stay-on-arm
        if: not nodes
      - action: replace those nodes with supported ones; begin with any that recurs in every block, like an activation
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
      - action: the limit was set below 16; unless that is on purpose, raise it and recompile
        if: split.limit < 16 or (counts and counts.subgraphs < 16)
        snippet: options["max_num_subgraphs"] = 16
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "Final number of subgraphs created are : 16, - Offloaded Nodes - 510, Total Nodes - 560"
      line: 1
      says: with 16 subgraphs
      omits: set below 16
    - log: "[TIDL Import] [PARSER] WARNING: Number of subgraphs generated (5) > max_num_subgraphs(1) provided in options."
      line: 1
      says: set below 16
  silent:
    - log: "Final number of subgraphs created are : 15, - Offloaded Nodes - 510, Total Nodes - 560"
