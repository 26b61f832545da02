summary: the importer refuses a layer
title: >-
  the importer refuses the {{ nodes | map(attribute="op") | listing(4) }}
  {% set names = nodes | map(attribute="node") | code %}
  layer{{ "s" if names | length > 1 else "" }} {{ names | listing(2) }}
about: |
  The model check runs twice. While the model is split, its texts follow `--`, and only say why a node stays on Arm.
  After a subgraph is imported they follow a colon, and the network that was written is not fit to run.
severity: error
severity_if:
  info: split_later
when:
  nodes: {kind: layer_refused, all: true}
also:
  split_later: {kind: offload, after: nodes, cite: false}
let:
  rewrites: >-
    ref.operators.rewrites | selectattr("op", "in", nodes | map(attribute="op") | distinct + ["any"])
    | selectattr("says", "in", nodes | map(attribute="reason") | distinct | join(" ") | lower)
    | map(attribute="to") | distinct
explains: [aftermath]
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: >-
      the layer is outside TIDL's limits, and {{ "was left on Arm" if split_later else "nothing took it over on Arm" }}
    confidence: certain
    because: >-
      {% for node in (nodes | selectattr("reason") | unique(attribute="reason") | list)[:4] %}
      {{ node.op }}{% if node.kernel_w %} {{ node.kernel_h }}x{{ node.kernel_w }}{% endif %}:
      {{ node.reason.rstrip(".") }}{{ "" if loop.last else ";" }}
      {% else %}the model check names it{% endfor %}
    fixes:
      - use: rewrite-operators
      - use: deny-refused-nodes
        if: not split_later and "Caffe" not in nodes[0].reason
      - action: >-
          the stand-alone importer has no fall-back to Arm: replace the layer, end the network before it, or compile
          through ONNX Runtime or TFLite
        if: not split_later and runtime not in ("onnxrt", "tflite", "tvm") and not sdk_is("legacy")
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
examples:
  fires:
    - log: "TIDL ALLOWLISTING LAYER CHECK: [TIDL_ConvolutionLayer] stem stride 4 only supports kernel size 11x11 !!!"
      line: 1
      says: ["error: the importer refuses the Convolution layer `stem`", two at stride 2, "= 'stem'"]
    - log: "TIDL ALLOWLISTING LAYER CHECK: TIDL_PoolingLayer '': kernel size 5x5 with stride 1x1 not supported"
      line: 1
      says: [Pooling 5x5, several in a row]
    - log: "[TIDL Import]  ERROR: LRN layer norm1 is not supported now, By passing -- [tidl_caffeImport.cpp, 902]"
      line: 1
      omits: deny_list
  silent:
    - log: "TIDL ALLOWLISTING LAYER CHECK -- [TIDL_ConvolutionLayer] stem stride 4 only supports kernel size 11x11 !!!"
