summary: a TIDL subgraph fails to run, and the log has no reason
title: a TIDL subgraph failed to run, so its outputs are not valid
severity: error
tells: symptom
when:
  failure: [tidl_run_failed, rt_invoke_failed]
if: failure.kind == "tidl_run_failed" or not compiling
also:
  lead: {kind: graph_cascade, before: failure, near: 8, all: true}
  unverified: {kind: graph_not_run, before: failure, near: 8, cite: false}
  input_part: {contains: Reformat input Buffer, before: failure, near: 3}
  output_part: {contains: Reformat output Buffer, before: failure, near: 8}
let:
  part: input_part or output_part
  side: '"input" if input_part else "output"'
supersedes: [openvx-graph-failed]
explains: [graph_cascade, crash, vx_error]
causes:
  - summary: TIDL cannot convert between the element type of the program's {{ side }} tensor and that of the network
    confidence: likely
    if: part
    because: the frame failed while TIDL converted the {{ side }} on line {{ part.line }}
    fixes:
      - action: >-
          set the {{ side }}'s `elementType` to the type of its data, with one of the constants of `itidl_rt.h`, such as
          `TIDLRT_Uint8` or `TIDLRT_Float32`
        basis: reproduced
  - summary: the subgraph could not be created when the application started
    confidence: possible
    because: some runtimes carry on after a failed creation, and then fail on every frame
    evidence:
      - {if: unverified, because: "OpenVX prints line {{ unverified.line }} for a graph that has not been verified"}
    fixes:
      - action: give tidldiag the log from the start of the application, which has the first `VX_ZONE_ERROR`
        basis: inferred
  - summary: one of the subgraph's layers failed while it ran
    confidence: possible
    because: the runtime reports only that the frame failed, and not which layer
    fixes:
      - use: show-hidden-errors
collect:
  - {use: debug-level-2, if: compiling}
  - use: c7x-log
  - {use: show-hidden-errors, if: not runtime_debug_on}
  - use: give-the-artifacts
examples:
  fires:
    - log: |
        90.100827 s:  VX_ZONE_ERROR:[vxProcessGraph:747] schedule graph failed
        ERROR: Running TIDL graph ... Failed !!!
      line: 2
    - log: |
        TIDL_RT_OVX : Reformat input Buffer
        ERROR: Running TIDL graph ... Failed !!!
      line: 2
      says: TIDLRT_Float32
  silent:
    - log: "TIDL_RT_OVX: Ran TIDL graph ... Done."
