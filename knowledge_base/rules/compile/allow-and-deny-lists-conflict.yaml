summary: both an allow list and a deny list are set
title: an allow list and a deny list are both set, and TIDL accepts only one of them
severity: error
when:
  conflict: node_lists_conflict
explains: [aftermath, import_error]
causes:
  - summary: the options hold `allow_list:layer_name` as well as a `deny_list` option
    confidence: certain
    because: an allow list already keeps every other node on Arm; a script's default options may be adding the deny list
    fixes:
      - action: set either the allow list or the deny list, but not both. The code keeps the allow list
        snippet: 'options = {key: value for key, value in options.items() if not key.startswith("deny_list")}'
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Specify either allow list or deny list - cannot specify both simultaneously"
      line: 1
  silent:
    - log: tidl_denylist_layer_type = Softmax
