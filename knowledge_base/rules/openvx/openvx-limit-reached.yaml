summary: one of TIOVX's fixed limits is reached
title: "TIOVX reached its limit `{{ limit.constant }}`"
severity: error
when:
  limit: object_limit_reached
also:
  lead: {kind: vx_error, before: limit, near: 2}
subjects: limit.constant
supersedes: [openvx-error]
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: >-
      objects are {{ "mapped and never unmapped" if "MAPS" in limit.constant else "created again and again, and not
      released" }}
    confidence: possible
    if: >-
      limit.constant.endswith(("_OBJECTS", "_MAPS", "_INST", "_INSTANCE_MAX", "_REFERENCES", "_KERNELS"))
    because: the pool has a fixed size; a leak is the cause if the same work succeeds at first
    evidence:
      - {if: "'MAPS' in limit.constant", then: likely}
    fixes:
      - action: pair every map call with its unmap
        if: "'MAPS' in limit.constant"
        basis: inferred
      - action: create each graph, pipeline or session once and reuse it, or release it before making the next
        if: "'MAPS' not in limit.constant"
        basis: inferred
      - {use: reboot-the-board, if: "'_INST' in limit.constant"}
  - summary: the models have too many subgraphs between them
    confidence: possible
    if: tidl_ran and "MAPS" not in limit.constant
    because: each subgraph takes a graph, a kernel, its tensors and several user data objects
    fixes:
      - use: use-fewer-subgraphs
  - summary: the application really needs more than the default
    confidence: possible
    because: the limit is set when TIOVX is built
    fixes:
      - action: >-
          raise `{{ limit.constant }}` in the header that the log names (most are in `tivx_config.h` or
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
  silent:
    - log: "  77.100100 s:  VX_ZONE_INFO:[f:1] Will need to increase the value of TIVX_GRAPH_MAX_PIPELINE_DEPTH in tiovx/include/TI/tivx_config.h to get full performance"
