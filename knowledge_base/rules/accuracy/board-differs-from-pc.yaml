summary: a layer gives other values on the board than on the PC
title: the board first differs from the PC at {{ place }}
title_if:
  - {if: board.is_input, title: "the board and the PC did not get the same input at {{ place }}"}
about: With the same artifacts and the same input, every quantized trace of the board must equal the PC's, bit for bit.
severity: warning
when:
  board: {kind: board_compared, where: {differing: {gt: 0}}}
let:
  place: ("`" ~ board.tensor ~ "`") if board.tensor else ("layer " ~ board.id ~ " of subgraph " ~ board.subgraph)
causes:
  - summary: the two runs decode or pre-process the image differently, or used different images
    confidence: likely
    if: board.is_input
    because: the first layer of the subgraph already differs, so the later ones cannot be judged
    fixes:
      - action: save the input on the PC, load that file on the board in place of the image, and trace both again
        snippet: |
          # Writes input.npy, and overwrites any file of that name.
          numpy.save("input.npy", batch)  # on the board: batch = numpy.load("input.npy")
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - summary: the C7x's code for this layer differs from TI's reference code
    confidence: likely
    if: not board.is_input
    because:
      - every earlier layer is the same on both
      - "{{ board.differing }} of the {{ board.layers }} compared layers differ"
    fixes:
      - action: put the layer's nodes on the deny list, so that they run on Arm, and compile again
        snippet: options["deny_list:layer_name"] = {{ board.nodes or "NODE_NAME" }}
        language: python
        applies: {sdk: ">=8.5"}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
      - action: report the layer to TI, with both of its traces and the artifacts
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - summary: the board has other artifacts than the PC, or firmware of another release than the tools
    confidence: possible
    because: traces do not show which files made them
    fixes:
      - action: run this in the artifacts folder on the PC and on the board, and compare the results
        snippet: md5sum *.bin
        check: true
        basis: inferred
collect:
  - action: give the model and the artifacts folder too, so that the layer and its nodes can be named
    if: not board.nodes and not board.is_input
examples:
  fires:
    - events:
        - {kind: board_compared, origin: traces, location: relu3,
           fields: {layers: 20, differing: 6, id: 12, subgraph: 0, tensor: relu3, nodes: "conv3, act3"}}
      location: relu3
      says: [differs from the PC at `relu3`, "conv3, act3"]
    - events:
        - {kind: board_compared, origin: traces, location: a.y, fields: {layers: 20, differing: 6, id: 12, subgraph: 0}}
      location: a.y
      says: [at layer 12 of subgraph 0, give the model]
    - events:
        - {kind: board_compared, origin: traces, location: x, fields: {layers: 20, differing: 20, tensor: x, is_input: 1}}
      location: x
      says: did not get the same input
      omits: deny
  silent:
    - events: [{kind: board_compared, origin: traces, fields: {layers: 20, differing: 0}}]
