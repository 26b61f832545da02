summary: an OpenVX error that tidldiag does not know
title: "{{ fault.core or fault.speaker }} reported an error that tidldiag does not know: `{{ fault.statement }}`"
title_if:
  - {if: not fault.statement, title: "{{ fault.core or fault.speaker }} reported an error"}
  - if: fault.function
    title: "{{ fault.core or fault.speaker }} reported an error in `{{ fault.function }}`: `{{ fault.statement }}`"
severity: error
recognises: failure
tells: symptom
when:
  fault:
    - {kind: [vx_error, tidl_rt_error, tvm_rt_error, session_error], where: {family: {present: false}}}
    - {kind: user_data_object_refused, within: vx_error}
    - {kind: unknown_tidl_error, where: {core: {starts_with: C7x}, family: {present: false}}}
also:
  tidl_node:
    - {kind: node_create_failed, where: {vx_node: {contains: tidl}}, after: fault}
    - {kind: tidl_verify_failed, after: fault}
subjects: fault.function
explains: [aftermath, runtime_fallout]
causes:
  - summary: the artifacts are for another SDK or SoC, or their compile did not finish
    confidence: possible
    if: tidl_node
    because: >-
      this error comes before TIDL's subgraph fails on line {{ tidl_node.line }}, and TI names these as the usual causes
      of such a failure
    fixes:
      - {use: recompile-with-matching-tools, if: mode != "compile"}
      - use: check-compile-log
collect:
  - use: read-the-check
  - use: c7x-log
  - {use: debug-level-2, if: tidl_ran}
  - use: give-whole-log
examples:
  fires:
    - log: |
        [MCU2_0]    55.100100 s:  VX_ZONE_ERROR:[tivxCaptureCreate:1180] Capture driver refused the lane count
            55.100412 s:  VX_ZONE_ERROR:[ownContextSendCmd:875] Command ack message returned failure cmd_status: -1
      line: 1
      says: MCU2_0 reported an error in `tivxCaptureCreate`
      omits: [recompile, debug_level, vx_app_arm_remote_log]
    - log: |
        55.100100 s:  VX_ZONE_ERROR: [laneCreate:41]
      line: 1
      says: reported an error
    - log: |
        55.100100 s:  VX_ZONE_ERROR: [laneCreate:41] the gizmo is jammed
        TIDL_RT_OVX: ERROR: Verifying TIDL graph ... Failed !!!
      line: 1
      says: another SDK or SoC
      first: false
  silent:
    - log: "    55.000100 s:  VX_ZONE_ERROR:Enabled"
