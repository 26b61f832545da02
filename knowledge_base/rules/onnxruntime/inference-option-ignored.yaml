summary: the provider ignores an option
title: the provider ignored {{ ignored | map(attribute="option") | code | listing }}
severity: info
when:
  ignored: {kind: inference_option_ignored, all: true}
if: tidl_ran
subjects: ignored | map(attribute="option") | list
causes:
  - summary: options for the compile were passed at inference too, which does no harm
    confidence: likely
    because: their effect is already in the artifacts; only a misspelt inference option needs correcting
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
        WARNING : Invalid option tensor_bits provided. Ignoring it.
      line: 2
      says: "`tensor_bits`"
  silent:
    - log: "WARNING : Invalid option colour provided. Ignoring it."
