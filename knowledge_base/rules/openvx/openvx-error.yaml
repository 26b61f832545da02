summary: an OpenVX error that has no rule of its own
title: >-
  {{ failure.core or ("the TIDL runtime" if failure.kind == "tidl_rt_error" else "OpenVX") }} reported an error
  {%- if failure.function %} in `{{ failure.function }}`{% endif %}
  {{- ": " ~ failure.message.split(" s: ")[-1] if failure.message }}
severity: error
tells: symptom
general: true
when:
  failure:
    - {kind: [vx_error, tidl_rt_error]}
    - {kind: user_data_object_refused, within: vx_error}
    - {kind: unknown_tidl_error, where: {core: {starts_with: C7x}}}
also:
  tidl_node:
    - {kind: node_create_failed, where: {vx_node: {contains: tidl}}, after: failure}
    - {kind: tidl_verify_failed, after: failure}
subjects: failure.function
explains: [aftermath, runtime_fallout]
causes:
  - summary: an object is used that was never created, or has been released
    confidence: possible
    if: "'reference' in failure.message | lower"
    because: OpenVX says this of a null or dead handle, so the real failure is usually an earlier call
    fixes:
      - action: look above this line for the first failure; in your own code, check each new object with `vxGetStatus`
        basis: inferred
  - summary: a heap or a pool is full
    confidence: possible
    if: "'alloc' in failure.message | lower or 'Add Target' in failure.message | string"
    because: their sizes are fixed, and what a killed process held is not always freed
    fixes:
      - action: run fewer graphs at once, and release each before creating the next
        basis: inferred
      - use: reboot-the-board
  - summary: the layer dumps could not be collected
    confidence: possible
    if: "'trace buffer' in failure.message | lower | replace('_', ' ')"
    because: the trace buffer serves only the dumps that `debug_level` 3 and above write
    fixes:
      - action: keep `debug_level` at 2 or less, unless you need the dumps
        snippet: options["debug_level"] = 2
        language: python
        basis: inferred
  - summary: this error is why the TIDL subgraph could not be created
    confidence: possible
    if: tidl_node
    because: >-
      it comes before the failure on line {{ tidl_node.line }}; TI's usual causes are the artifacts' release and a bad
      compile
    fixes:
      - {use: recompile-with-matching-tools, if: mode != "compile"}
      - use: check-compile-log
collect:
  - action: >-
      read `{{ failure.function }}` in the SDK's sources, near line {{ failure.source_line }}, for the check that failed
    if: failure.function
  - use: c7x-log
  - {use: debug-level-2, if: tidl_ran}
  - action: give tidldiag the log from the application's start, in case an earlier error caused this one
    if: not failure.function
examples:
  fires:
    - log: |
        [MCU2_0]    55.100100 s:  VX_ZONE_ERROR:[tivxCaptureCreate:1180] Capture driver refused the lane count
            55.100412 s:  VX_ZONE_ERROR:[ownContextSendCmd:875] Command ack message returned failure cmd_status: -1
      line: 1
      says: MCU2_0 reported an error in `tivxCaptureCreate`
      omits: [recompile, debug_level, vx_app_arm_remote_log]
    - log: "  55.100100 s:  VX_ZONE_ERROR:[tivxKernelTIDLDumpToFile:410] Unable to map trace_buffer!"
      line: 1
      says: layer dumps
  silent:
    - log: "    55.000100 s:  VX_ZONE_ERROR:Enabled"
