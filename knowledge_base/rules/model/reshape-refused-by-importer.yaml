summary: the importer refuses a Reshape whose input and output have different numbers of elements
title: the input of the Reshape `{{ reshape.node }}` has a different number of elements than its target shape
severity: error
when:
  reshape: reshape_volume_refused
unless:
  - {kind: offload, after: reshape}
explains: [aftermath, import_error, dimension_not_positive]
causes:
  - summary: the import configuration gives another input size or batch size than the model was exported with
    confidence: possible
    if: not compiled_through_runtime
    because: the target shape of a Reshape is a constant, which fits only the size of the export
    evidence:
      - {if: standalone_import, then: likely}
    fixes:
      - action: >-
          make `inWidth`, `inHeight`, `inNumChannels` and `numBatches` in the import configuration match the model's
          input
        basis: inferred
  - summary: the input size or the batch size of the model was changed after it was exported
    confidence: possible
    because: editing the input does not change the target shapes that the model stores
    fixes:
      - action: export the model again with the input size and the batch size that you want
        basis: inferred
collect:
  - use: run-on-cpu
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: Input volume should be equal to output volume for Reshape layer - head/flat -- [tidl_import_common.cpp, 3000]"
      line: 1
      says: ["`head/flat`", inWidth]
  silent:
    - log: "[TIDL Import]  UNSUPPORTED: Allowlisting : Layer name - flat : Input volume should be equal to output volume"
