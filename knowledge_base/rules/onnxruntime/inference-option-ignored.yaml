summary: the TIDL provider ignores an option during inference
title: the TIDL provider ignored {{ names | code | listing }} in its options
severity: info
when:
  ignored: {kind: inference_option_ignored, all: true}
if: tidl_ran
let:
  names: ignored | map(attribute="option") | list
subjects: names
causes:
  - summary: compile options were also passed for inference, which does no harm
    confidence: likely
    because: their effect is already in the artifacts. Only a misspelt inference option needs to be corrected
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
        WARNING : Invalid option tensor_bits provided. Ignoring it.
      line: 2
      says: "`tensor_bits`"
  silent:
    - log: "WARNING : Invalid option colour provided. Ignoring it."
