summary: TIDL cannot import TVM's subgraphs
title: TIDL could not import the subgraphs that TVM gave it
severity: error
tells: symptom
when:
  failure: tvm_import_failed
explains: [aftermath]
causes:
  - summary: a layer passed the first check, and then failed in the import or in calibration
    confidence: possible
    because: this line is only the summary; TVM may go on to build the model without TIDL
    fixes:
      - action: >-
          find the last operator named before this line, and put its Relay name (as `nn.max_pool2d`) on `deny_list`
        if: not sdk_is("legacy")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - {action: "cut the model before the operator that fails, and do the rest in the application", basis: inferred}
collect:
  - action: compile again with the importer's trace on, and give tidldiag the whole log
    snippet: TIDL_RELAY_IMPORT_DEBUG=1 tidldiag run --save tvm.log -- python3 your_script.py
    source: https://github.com/TexasInstruments/tvm/blob/c57a239/python/tvm/relay/backend/contrib/tidl.py
examples:
  fires:
    - {log: "TIDL import of Relay IR graph failed.", line: 1, says: deny_list}
    - {log: "TIDL import of Relay IR graph failed.", line: 1, sdk: legacy, omits: deny_list}
  silent:
    - log: TIDL import of 2 Relay IR subgraphs succeeded.
