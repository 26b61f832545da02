summary: a subgraph has too many inputs and outputs
title: an OpenVX node has more inputs and outputs than a kernel may take
severity: error
when:
  failure: kernel_parameters_exceeded
also:
  in_tidl: {kind: kernel_parameters_exceeded, where: {function: {contains: tidl}}}
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: one TIDL subgraph has too many input and output tensors
    confidence: possible
    because: >-
      each tensor is one parameter of the OpenVX node, in addition to TIDL's own, and `TIVX_KERNEL_MAX_PARAMS` is 32 in
      SDK 11.0 and 11.2
    evidence:
      - {if: tidl_ran or in_tidl, then: likely}
    fixes:
      - action: >-
          join the model's outputs with Concat, or leave out those that you do not use; if a node on Arm splits the model
          where it has many branches, change that node to one that TIDL supports
        basis: inferred
        source: https://github.com/TexasInstruments/tiovx/blob/REL.PSDK.ANALYTICS.11.00.00.06/include/TI/soc/tivx_config_j721e.h
examples:
  fires:
    - log: " 0.80211s:  VX_ZONE_ERROR:[tivxTIDLNode:88] Exceeded max parameters for a kernel"
      line: 1
      says: "likely: one TIDL subgraph has too many"
  silent:
    - log: "TIDL_RT_OVX: Tensors, input = 4, output = 9"
