summary: the compiler's final model check refuses the network
title: the model check refuses the network
title_if:
  - if: fault.message
    title: "the model check refuses the network: {{ fault.message.rstrip('.') }}"
severity: error
general: true
when:
  fault: model_check_error
explains: [aftermath]
causes:
  - summary: the imported network has a layer that TIDL cannot run
    confidence: likely
    because: this line is an error of the final model check, so do not deploy the artifacts
    fixes:
      - use: deny-refused-nodes
        snippet: options["deny_list:layer_name"] = "NODE_NAME"
      - action: change the layer so that it fits TI's list of supported operators for your release
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
examples:
  fires:
    - log: "TIDL ALLOWLISTING LAYER CHECK: [TIDL_Deco"
      line: 1
  silent:
    - log: "TIDL ALLOWLISTING LAYER CHECK -- unknown layer type: 44"
