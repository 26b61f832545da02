summary: the importer refuses a Slice with a step
title: >-
  the importer refuses the Slice {{ nodes | map(attribute="node") | code | listing(2) }} because its step is not 1
severity: error
severity_if:
  info: split_later
when:
  nodes: {kind: slice_step_refused, all: true}
also:
  split_later: {kind: offload, after: nodes, cite: false}
explains: [aftermath]
causes:
  - summary: the model takes every second element or so, as the Focus stem of YOLOX and early YOLOv5 does
    confidence: likely
    because: TIDL slices only with step 1, and Focus is four slices such as `x[..., ::2, ::2]`
    fixes:
      - action: >-
          replace Focus with a convolution at stride 2, or start from TI's "lite" variant, which has done so
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/supported_ops_rts_versions.md
      - use: deny-refused-nodes
        action: or compile through ONNX Runtime, and keep the slices on Arm
        applies: {sdk: ">=8.5"}
        if: not split_later
examples:
  fires:
    - log: "Step != 1 is NOT supported for Slice Operator -- focus/even_rows"
      line: 1
      says: ["error:", Focus, "= 'focus/even_rows'"]
    - log: |
        Step != 1 is NOT supported for Slice Operator -- focus/even_rows
        Preliminary subgraphs created = 1
        Final number of subgraphs created are : 1, - Offloaded Nodes - 190, Total Nodes - 198
      line: 1
      says: "info:"
  silent:
    - log: "Supported TIDL layer type ---           Slice -- crop"
