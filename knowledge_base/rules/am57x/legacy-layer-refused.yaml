summary: the legacy importer (AM57x, TDA2x) refuses the form of a layer
title: "the importer refuses a layer: {{ refusal.reason }}"
title_if:
  - if: unmerged
    title: the importer does not support a `{{ refusal.op }}` layer that it cannot merge into a neighbouring layer
  - {if: refusal.op, title: "the importer refuses a `{{ refusal.op }}` layer because of its parameters"}
about: The TIDL of AM57x, TDA2x and TDA3x runs on EVE and C66x cores. Its importer cannot leave a layer on Arm.
severity: error
when:
  refusal: [legacy_limitation, legacy_operator_unmapped, legacy_layer_unmerged]
let:
  unmerged: refusal.kind == "legacy_layer_unmerged"
unless:
  - legacy_operator_unsupported
explains: [legacy_fallout, legacy_operator_unmapped, aftermath]
subjects: refusal.op
causes:
  - summary: the model has a layer in a form that the TIDL of AM57x and TDA2x does not support
    confidence: certain
    because: the importer skips the layer, so any sorting or topology error after this line is a consequence
    fixes:
      - action: >-
          remove the separate Pad layers, and let each convolution pad its own input. In Keras, use `padding="same"` in
          place of `ZeroPadding2D`, and check the accuracy afterwards
        if: unmerged and refusal.op == "Pad"
        basis: inferred
      - action: pad only the height and the width, if possible with the padding of the convolution itself
        if: refusal.topic == "padding"
        basis: inferred
      - action: concatenate along the channels only. Join outputs along any other axis in your application
        if: refusal.topic == "concat"
        basis: inferred
      - action: >-
          export the model in float, with fixed shapes and constant folding, so that weights and shapes are constants
        if: refusal.topic == "constants" or refusal.kind == "legacy_operator_unmapped"
        basis: inferred
      - action: >-
          keep a Reshape only where the importer can merge it, such as after an average pooling or a fully connected
          layer
        if: refusal.topic == "reshape" or refusal.op == "Reshape"
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
      - action: cut the model before the refused layer, and compute the rest in your application on Arm
        basis: inferred
examples:
  fires:
    - log: |
        TIDL limitation: Concat is only supported accross channels
        TIDL limitation: ONNX operator Concat cannot be mapped to a TIDL layer.
      line: 1
      says: along the channels
    - log: Transpose Layer is not supported by TIDL and cannot be merged into any TIDL layer.
      line: 1
      omits: ZeroPadding2D
    - log: Pad Layer is not supported by TIDL and cannot be merged into any TIDL layer.
      line: 1
      says: ZeroPadding2D
      omits: Reshape
    - log: "TIDL limitation: ONNX operator Gemm cannot be mapped to a TIDL layer."
      line: 1
      says: ["refuses a `Gemm` layer", "constant folding"]
    - log: "TIDL limitation: Padding only supported in H and W axis"
      line: 1
      says: "pad only the height"
    - log: "Reshape Layer is not supported by TIDL and cannot be merged into any TIDL layer."
      line: 1
      says: "keep a Reshape only"
  silent:
    - log: "TIDL limitation: ONNX operator Resize is not suported."
