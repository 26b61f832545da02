summary: the program uses a TIDL handle or a shared buffer after the last handle was deleted
title: the program ran a frame after it had deleted the TIDL handle
title_if:
  - {if: is_second_delete, title: the program deleted a TIDL handle that it had already deleted}
  - {if: is_free, title: the program freed a shared buffer after OpenVX had stopped}
about: Deleting the last handle or session stops OpenVX, and frees every shared buffer that is left.
severity: error
when:
  failure:
    - kind: vx_error
      where: {function: [tivxMapTensorPatch, vxProcessGraph, vxDisableEvents], message: {contains: invalid}}
    - shared_free_failed
also:
  stopped: {kind: vx_stopped, before: failure, near: 12}
  crash: {kind: crash, after: failure, near: 4}
let:
  is_second_delete: failure.function == "vxDisableEvents"
  is_free: failure.kind == "shared_free_failed"
if: stopped and (crash or not is_free)
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: failure}
supersedes: [runtime-crashed, shared-buffer-not-freed, tidl-graph-run-failed]
explains: [aftermath, vx_error, {level: error, after: failure, near: 8}]
causes:
  - summary: the program calls `TIDLRT_invoke` after `TIDLRT_delete`, or runs a graph after it has shut OpenVX down
    confidence: likely
    if: not is_second_delete and not is_free
    because: line {{ stopped.line }} shows that OpenVX had stopped before this call
    fixes:
      - action: delete the handle only after the last frame, and after every thread that uses it has ended
        basis: reproduced
  - summary: "`TIDLRT_delete` is called twice for one handle, as when two copies of an object both own it"
    confidence: likely
    if: is_second_delete
    because: line {{ stopped.line }} shows that OpenVX had stopped, and this line is the first step of a deletion
    fixes:
      - {action: "delete each handle only once, and set it to `NULL` afterwards", basis: reproduced}
  - summary: the program calls `TIDLRT_freeSharedMem` or `tivxMemFree` after the last handle was deleted
    confidence: likely
    if: is_free
    because: OpenVX freed every shared buffer when it stopped on line {{ stopped.line }}, so the buffer is freed twice
    fixes:
      - {action: free the shared buffers before you delete the last handle or session, basis: reproduced}
examples:
  fires:
    - log: |
        MEM: Deinit ... Done !!!
        2.51s: VX_ZONE_ERROR: [tivxMapTensorPatch:789] Invalid tensor reference
        ERROR: Running TIDL graph ... Failed !!!
      line: 2
      says: [ran a frame after, only after the last frame]
    - log: |
        MEM: Deinit ... Done !!!
        2.51s: VX_ZONE_ERROR: [vxDisableEvents:208] context is invalid
      line: 2
      says: [already deleted, only once]
    - log: |
        MEM: Deinit ... Done !!!
        MEM: WARNING: Free'ing more memory than allocated
        Aborted (core dumped)
      line: 2
      says: [after OpenVX had stopped, before you delete]
  silent:
    - log: "2.51s: VX_ZONE_ERROR: [tivxMapTensorPatch:789] Invalid tensor reference"
