summary: one of TIOVX's fixed limits is reached
title: "TIOVX reached its limit `{{ limit.constant }}`"
severity: error
when:
  limit: object_limit_reached
also:
  lead: {kind: vx_error, before: limit, near: 2}
let:
  is_of_maps: limit.constant.endswith("_MAPS")
  is_of_descriptors: limit.constant.endswith(("_INST", "_INSTANCE_MAX"))
subjects: limit.constant
supersedes: [openvx-error]
explains: [aftermath, network_fallout, gst_fallout, object_limit_reached, kernel_ids_exhausted]
causes:
  - summary: the application maps OpenVX objects and never unmaps them
    confidence: likely
    if: is_of_maps
    because: an object can be mapped only a fixed number of times at once
    fixes:
      - action: follow every map call, such as `tivxMapTensorPatch`, with its unmap call
        basis: inferred
  - summary: the application creates OpenVX objects again and again, and does not release them
    confidence: possible
    if: is_of_descriptors or limit.constant.endswith(("_OBJECTS", "_REFERENCES", "_KERNELS"))
    because: the pool of objects has a fixed size; a leak is the cause if the same work succeeds at first
    fixes:
      - action: create each graph, pipeline or session once and reuse it, or release it before you create the next
        basis: inferred
      - {use: reboot-the-board, if: is_of_descriptors}
  - summary: the models together have too many subgraphs
    confidence: possible
    if: tidl_ran and not is_of_maps
    because: each subgraph takes a graph, a kernel, its tensors and several user data objects
    fixes:
      - use: use-fewer-subgraphs
  - summary: the application really needs more than TIOVX's default limit
    confidence: possible
    because: the limit is set when TIOVX is built
    fixes:
      - action: >-
          raise `{{ limit.constant }}` in the header that the log names (most limits are in `tivx_config.h` or
          `soc/tivx_config_<soc>.h`), and rebuild the libraries and the firmware together
        basis: inferred
        source: https://github.com/TexasInstruments/tiovx/blob/REL.PSDK.ANALYTICS.11.00.00.06/include/TI/tivx_config.h
examples:
  fires:
    - log: |
        77.100100 s:  VX_ZONE_WARNING:[ownAllocObject:770] May need to increase the value of TIVX_TENSOR_MAX_OBJECTS in tiovx/include/TI/tivx_config.h
        77.100130 s:  VX_ZONE_ERROR:[ownCreateReference:740] Failed to allocate reference object
        ERROR: from element /GstPipeline:pipeline0/GstTIOVXMosaic:tiovxmosaic2: Unable to init TIOVX module
      line: 1
      says: TIVX_TENSOR_MAX_OBJECTS
      omits: max_num_subgraphs
    - log: "  77.100100 s:  VX_ZONE_ERROR:[tivxMapTensorPatch:640] No available tensor maps"
      line: 1
      says: "unmap call"
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
          77.100100 s:  VX_ZONE_ERROR:[ownObjDescAlloc:190] Exceeded max object descriptors available
      line: 2
      says: ["reboot the board", "max_num_subgraphs"]
  silent:
    - log: "  77.100100 s:  VX_ZONE_INFO:[f:1] Will need to increase the value of TIVX_GRAPH_MAX_PIPELINE_DEPTH in tiovx/include/TI/tivx_config.h to get full performance"
