summary: the model check refuses something else
title: "the model check refuses the network{% if fault.message %}: {{ fault.message.rstrip('.') }}{% endif %}"
severity: error
general: true
when:
  fault: model_check_error
explains: [aftermath]
causes:
  - summary: a layer that TIDL cannot run is in the imported network
    confidence: likely
    because: with a colon after its prefix, this line is an error of the final check; do not deploy the files
    fixes:
      - use: deny-refused-nodes
        snippet: options["deny_list:layer_name"] = "NODE_NAME"
      - action: or change the layer to fit the list of supported operators at your tools' tag
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
examples:
  fires:
    - log: "TIDL ALLOWLISTING LAYER CHECK: [TIDL_Deco"
      line: 1
  silent:
    - log: "TIDL ALLOWLISTING LAYER CHECK -- unknown layer type: 44"
