summary: the program makes an OpenVX call before or after the step that allows it
title: the program changed a graph after it had verified it
title_if:
  - {if: is_wait, title: the program waited for a graph that it had not started}
  - {if: is_queue, title: the program used the queue of a graph parameter that has none}
  - {if: is_unmap, title: the program unmapped a patch that is not mapped}
severity: error
when:
  failure:
    kind: vx_error
    where:
      message:
        starts_with: [Graph has been verified, graph not in expected state, Reference enqueue not supported, map address is null]
  started: {kind: vx_started, before: failure, cite: false}
also:
  is_wait: {kind: vx_error, where: {message: {contains: expected state, same_as: failure.message}}, cite: false}
  is_queue: {kind: vx_error, where: {message: {contains: enqueue, same_as: failure.message}}, cite: false}
  is_unmap: {kind: vx_error, where: {message: {contains: map address, same_as: failure.message}}, cite: false}
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: failure}
explains: [aftermath, {kind: vx_error, after: failure, near: 2}]
causes:
  - summary: "`{{ failure.function }}` is called after `vxVerifyGraph`, or after the first frame"
    confidence: likely
    if: not is_wait and not is_queue and not is_unmap
    because: OpenVX fixes the targets and the attributes of all nodes when it verifies the graph
    fixes:
      - {action: "move the call of `{{ failure.function }}` before `vxVerifyGraph`", basis: reproduced}
  - summary: "`vxWaitGraph` is called without a `vxScheduleGraph` before it"
    confidence: likely
    if: is_wait
    because: only a graph that was scheduled can be waited for
    fixes:
      - {action: "call `vxWaitGraph` only after `vxScheduleGraph`, or use `vxProcessGraph` in place of both", basis: reproduced}
  - summary: the graph parameter was not set up for queueing
    confidence: likely
    if: is_queue
    because: only the parameters that were given to `vxSetGraphScheduleConfig` have a queue
    fixes:
      - action: >-
          before `vxVerifyGraph`, add the parameter with `vxAddParameterToGraph`, and list it with its buffers in
          `vxSetGraphScheduleConfig`
        basis: inferred
  - summary: the patch was already unmapped, or the `map_id` is from another call
    confidence: likely
    if: is_unmap
    because: OpenVX has no mapping with that number for this object
    fixes:
      - {action: "unmap each patch once, with the `map_id` that its own map call returned", basis: reproduced}
examples:
  fires:
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        0.42s: VX_ZONE_ERROR: [vxSetNodeTarget:2455] Graph has been verified
      line: 2
      says: move the call of `vxSetNodeTarget`
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        0.42s: VX_ZONE_ERROR: [ graph_12 ] graph not in expected state
      line: 2
      says: only after `vxScheduleGraph`
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        0.42s: VX_ZONE_ERROR: [ownGraphParameterEnqueueReadyRef:613] Reference enqueue not supported at graph parameter index 0
      line: 2
      says: vxAddParameterToGraph
    - log: |
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        0.42s: VX_ZONE_ERROR: [tivxUnmapTensorPatch:985] map address is null
      line: 2
      says: unmap each patch once
  silent:
    - log: "0.42s: VX_ZONE_ERROR: [ graph_12 ] graph not in expected state"
