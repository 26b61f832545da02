summary: the program builds an OpenVX graph that cannot be verified
title: OpenVX refused the graph, because {{ entry.problem }}
severity: error
when:
  failure: graph_malformed
let:
  entry: ref.graph_faults[failure.fault]
subjects: failure.fault
explains: [aftermath, vx_error, graph_malformed]
causes:
  - summary: the program connects the graph wrongly; the model and the artifacts are not at fault
    confidence: certain
    because: OpenVX checks the connections on Arm, before any kernel is created
    evidence:
      - if: failure.other_index is number
        because: these are nodes {{ failure.index }} and {{ failure.other_index }}, counted from 0 in the order of creation
    fixes:
      - {action: "{{ entry.remedy }}", basis: inferred}
examples:
  fires:
    - log: " 0.20110s:  VX_ZONE_ERROR: [ownGraphCalcInAndOutNodes:1000] Two modifiers or two writers of the same edge, nodes 2 and 5"
      line: 1
      says: [write the same output, nodes 2 and 5]
    - log: " 0.20110s:  VX_ZONE_ERROR: [vxVerifyGraph:2100] Topological sort failed, due to cycles in graph"
      line: 1
      says: a cycle
  silent:
    - log: " 0.20110s:  VX_ZONE_ERROR: [ graph_12 ] Graph verify failed"
