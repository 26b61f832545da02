summary: "`tidlinferer` refuses outputs with different numbers of rows"
title: "`tidlinferer` cannot pass on the model's outputs, because their numbers of rows differ"
severity: error
when:
  failure: gst_outputs_differ
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the model has several outputs whose first dimension above 1 is not the same
    confidence: certain
    because: the element packs all the outputs side by side into one tensor
    fixes:
      - action: run the model with `apps_python` or `apps_cpp` of edgeai-gst-apps, which take each output separately
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-gst-plugins/blob/ad59325/ext/ti/gsttidlinferer.cpp
      - {action: "export the model with outputs that have the same number of rows, and compile it again", basis: inferred}
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tidlinferer gsttidlinferer.c:310:gst_set_output_params:<tidlinferer0> Number of entries in output tensors differ 80 40", line: 1}
  silent:
    - log: "[UTILS] [lanes] Time for 'dl-inference':  8.10 ms (avg  8.02 ms)"
