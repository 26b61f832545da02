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
  - summary: the model has a Slice that skips elements, as the Focus layer of YOLOX and early YOLOv5 does
    confidence: likely
    because: TIDL slices only with step 1, and Focus consists of four slices such as `x[..., ::2, ::2]`
    fixes:
      - action: >-
          replace Focus with a convolution at stride 2, or start from TI's "lite" variant of the model, which has one
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/238cb8b/docs/operators.md
      - use: deny-refused-nodes
        action: compile the model through ONNX Runtime, and keep the Slice nodes on Arm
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
    - log: "[TIDL Import] [PARSER] ERROR: tidl_recheckSliceStrideSupport -- Unsupported slice [odd_rows] with stride > 1 found, Aborting"
      line: 1
      says: "error: the importer refuses the Slice `odd_rows`"
  silent:
    - log: "Supported TIDL layer type ---           Slice -- crop"
