summary: the model splits into as many subgraphs as TIDL allows, or more
title: >-
  the model reaches the subgraph limit{% if split.subgraphs %} with {{ split.subgraphs }} subgraphs{% endif %}, and
  whatever did not fit runs on Arm
severity: warning
when:
  split: [{kind: offload, where: {subgraphs: {ge: 16}}}, subgraphs_over_limit]
causes:
  - summary: nodes that TIDL does not take are spread through the model, and each one cuts it
    confidence: likely
    because: TIDL makes at most 16 subgraphs, or `max_num_subgraphs`; each costs a round trip to Arm and C7x memory
    fixes:
      - action: see why each node stayed on Arm in `tempDir/runtimes_visualization.svg`, and replace those nodes
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md
examples:
  fires:
    - log: "Final number of subgraphs created are : 16, - Offloaded Nodes - 510, Total Nodes - 560"
      line: 1
  silent:
    - log: "Final number of subgraphs created are : 15, - Offloaded Nodes - 510, Total Nodes - 560"
