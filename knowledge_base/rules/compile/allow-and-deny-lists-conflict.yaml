summary: both an allow list and a deny list are set
title: an allow list and a deny list are both set, and TIDL takes only one
severity: error
when:
  conflict: node_lists_conflict
explains: [aftermath, import_error]
causes:
  - summary: the options hold `allow_list:layer_name` as well as a `deny_list` option
    confidence: certain
    because: an allow list already keeps every other node on Arm; a script's default options may be adding the deny list
    fixes:
      - action: keep the allow list and drop every deny list, or the other way round
        snippet: 'options = {key: value for key, value in options.items() if not key.startswith("deny_list")}'
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Specify either allow list or deny list - cannot specify both simultaneously"
      line: 1
  silent:
    - log: tidl_denylist_layer_type = Softmax
