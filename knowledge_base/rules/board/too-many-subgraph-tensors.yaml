summary: a subgraph has too many inputs and outputs
title: an OpenVX node has more inputs and outputs than a kernel may take
severity: error
when:
  failure: kernel_parameters_exceeded
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: too many tensors cross the boundary of one TIDL subgraph
    confidence: possible
    because: each is a parameter of the node, next to TIDL's own, and `TIVX_KERNEL_MAX_PARAMS` is 32 in SDK 11.0
    evidence:
      - {if: tidl_ran or "TIDL" in failure.function | string, then: likely}
    fixes:
      - action: >-
          join outputs with Concat or drop those that you do not use; if a node on Arm cuts through many branches, make
          it one that TIDL supports
        basis: inferred
        source: https://github.com/TexasInstruments/tiovx/blob/REL.PSDK.ANALYTICS.11.00.00.06/include/TI/soc/tivx_config_j721e.h
examples:
  fires:
    - log: " 0.80211s:  VX_ZONE_ERROR:[tivxTIDLNode:88] Exceeded max parameters for a kernel"
      line: 1
      says: "likely: too many"
  silent:
    - log: "TIDL_RT_OVX: Tensors, input = 4, output = 9"
