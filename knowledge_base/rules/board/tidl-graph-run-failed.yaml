summary: a TIDL subgraph fails to run, and the log has no reason
title: a TIDL subgraph failed to run, so its outputs are not valid
severity: error
tells: symptom
when:
  failure: tidl_run_failed
also:
  lead: {kind: graph_cascade, before: failure, near: 8, all: true}
  unverified: {kind: graph_not_run, before: failure, near: 8, cite: false}
supersedes: [openvx-graph-failed]
explains: [graph_cascade, crash, vx_error]
causes:
  - summary: the subgraph was never created
    confidence: possible
    because: some runtimes carry on after a failed creation, and then fail on every frame
    evidence:
      - {if: unverified, because: "line {{ unverified.line }} is what OpenVX prints for a graph that is not verified"}
    fixes:
      - action: give tidldiag the log from the application's start, where the first `VX_ZONE_ERROR` is
        basis: inferred
  - summary: a layer failed while it ran
    confidence: possible
    because: the runtime passes on only that the frame failed
    fixes:
      - use: debug-level-2
collect:
  - use: c7x-log
examples:
  fires:
    - log: |
        90.100827 s:  VX_ZONE_ERROR:[vxProcessGraph:747] schedule graph failed
        ERROR: Running TIDL graph ... Failed !!!
      line: 2
  silent:
    - log: "TIDL_RT_OVX: Ran TIDL graph ... Done."
