summary: TIDL cannot import the subgraphs of a TVM model
title: TIDL could not import the subgraphs that TVM gave it
severity: error
tells: symptom
when:
  failure: tvm_import_failed
explains: [aftermath]
causes:
  - summary: TIDL accepted an operator during partitioning, and then failed to import or calibrate it
    confidence: possible
    because: this line is only a summary of the import. TVM may continue, and build the model without TIDL
    fixes:
      - action: >-
          find the last operator that the log names before this line, and add its Relay name, such as `nn.max_pool2d`,
          to `deny_list`
        if: not sdk_is("legacy")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - action: cut the model before the operator that fails, and compute the rest in your application
        basis: inferred
collect:
  - use: trace-relay-import
examples:
  fires:
    - {log: "TIDL import of Relay IR graph failed.", line: 1, says: deny_list}
    - {log: "TIDL import of Relay IR graph failed.", line: 1, sdk: legacy, omits: deny_list}
  silent:
    - log: TIDL import of 2 Relay IR subgraphs succeeded.
