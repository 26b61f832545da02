summary: TVM finds nothing to give to TIDL
title: TVM found no subgraph for TIDL, so the model is built without it
tags: [cpu-fallback]
severity: warning
tells: symptom
when:
  result: tvm_no_subgraphs
causes:
  - summary: TIDL accepts none of the operators, or too few in a row to be worth offloading
    confidence: possible
    because: TVM drops subgraphs that do little work
    fixes:
      - action: check that `deny_list` does not hold the model's convolutions, and compare its layers with TI's table
        if: not sdk_is("legacy")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
      - {action: "compare its layers with TI's list for AM57x", if: sdk_is("legacy"), basis: inferred}
collect:
  - action: compile again with the importer's trace on
    snippet: TIDL_RELAY_IMPORT_DEBUG=1 tidldiag run --save tvm.log -- python3 your_script.py
    source: https://github.com/TexasInstruments/tvm/blob/c57a239/python/tvm/relay/backend/contrib/tidl.py
examples:
  fires:
    - {log: "There are no subgraphs for TIDL offload.", line: 1}
  silent:
    - log: TIDL import of 1 Relay IR subgraphs succeeded.
