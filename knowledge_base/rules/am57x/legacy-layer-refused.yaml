summary: the stand-alone importer refuses a layer's form
title: >-
  the importer {% if refusal.kind == "legacy_layer_unmerged" %}cannot merge a `{{ refusal.op }}` into a
  neighbouring layer
  {%- elif refusal.op %}refuses a `{{ refusal.op }}` because of its parameters
  {%- else %}refuses a layer: {{ refusal.reason }}{% endif %}
severity: error
when:
  refusal:
    - legacy_limitation
    - legacy_operator_unmapped
    - legacy_layer_unmerged
unless:
  - legacy_operator_unsupported
explains: [legacy_fallout, legacy_operator_unmapped, aftermath]
causes:
  - summary: the model has a layer in a form that this TIDL does not take
    confidence: certain
    because: the importer skips the layer, and any sorting or topology error after it follows from that
    fixes:
      - action: pad only height and width, best through the convolution's own padding
        if: '"Padding" in refusal.text'
        basis: inferred
      - action: concatenate along the channels only; do any other concatenation of outputs in the application
        if: '"Concat" in refusal.text'
        basis: inferred
      - action: export in float with fixed shapes and constant folding, so that weights and shapes are plain constants
        if: '"Only float" in refusal.text or refusal.kind == "legacy_operator_unmapped"'
        basis: inferred
      - action: >-
          end the model before the layer, and do the rest on Arm; Reshape and Transpose import only where they merge
          into another layer, as a Reshape after an average pool or a fully connected layer does
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
examples:
  fires:
    - log: |
        TIDL limitation: Concat is only supported accross channels
        TIDL limitation: ONNX operator Concat cannot be mapped to a TIDL layer.
      line: 1
      says: along the channels
    - log: Transpose Layer is not supported by TIDL and cannot be merged into any TIDL layer.
      line: 1
  silent:
    - log: "TIDL limitation: ONNX operator Resize is not suported."
