summary: the importer cannot put a subgraph's layers in order
title: the importer could not put the subgraph's layers in order, because no layer produces an input that another needs
title_if:
  - if: wide
    title: >-
      the importer could not put the layers in order, because the {{ wide.op }} `{{ wide.node }}` has {{ wide.tensors }}
      {{ wide.side }}, and a TIDL layer takes at most {{ wide.most }}
severity: error
when:
  failure: layer_sort_failed
also:
  named: {kind: prototxt_named, where: {path: {present: true}}, before: failure}
  pad: {contains: "Pad layer won't be merged", before: failure, near: 3}
  wide: model_wide_node
  crowded: {kind: model_crowded_subgraph, where: {side: outputs}}
  found: {kind: model_wrong_form, where: {effect: fail, places: {present: true}}}
supersedes: [predicted-compile-stops]
explains: [aftermath, import_error, layer_sort_failed, model_wide_node, model_crowded_subgraph]
causes:
  - summary: a Pad node has negative pads, so it crops its input
    confidence: likely
    if: pad
    because: the importer had reached a Pad on line {{ pad.line }}, and it rewrites a negative one wrongly
    fixes:
      - action: keep the Pad nodes on Arm, and compile again
        snippet: options["deny_list:layer_type"] = "Pad"
        language: python
        if: takes_options
        basis: reproduced
      - action: crop with Slice nodes, one for each axis, in place of the Pad (in PyTorch, index the tensor in place of `F.pad`)
        basis: reproduced
  - summary: a name in `outDataNamesList` of the import configuration is not the name of a tensor in the model
    confidence: possible
    if: not compiled_through_runtime
    because: >-
      the stand-alone importer does not check those names, so an output of the network has no layer that produces it
    evidence:
      - {if: standalone_import and not prototxt_used, then: likely, because: this is the stand-alone importer}
      - {if: pad, then: excluded}  # Wrong names fail the first sort, which comes before any Pad is looked at.
    fixes:
      - action: >-
          set `outDataNamesList` to the names of the model's output tensors (not of its nodes), or leave the key out to
          import the whole model
        basis: reproduced
  - summary: a head's or an output's name in the detection prototxt is not the name of a tensor in the model
    confidence: possible
    if: prototxt_used or not parsing_shown and not standalone_import
    because: TIDL does not check those names, so its detection layer gets an input that no layer produces
    evidence:
      - if: prototxt_used
        then: likely
        because: this compile uses a prototxt, and a new export or a simplifier changes the names of tensors
    fixes:
      - use: match-prototxt-heads
        basis: reproduced
      - action: export the detector with TI's version of its training code, and use the prototxt of that same export
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/docs/od_meta_arch.md
  - summary: a Concat has more than 24 inputs, a Split more than 16 outputs, or a subgraph more than 32 outputs
    confidence: possible
    if: wide or crowded or not prediction
    because: TIDL checks none of these limits, and the names that do not fit overwrite others
    evidence:
      - {if: wide, then: likely, because: "the {{ wide.op }} node `{{ wide.node }}` has {{ wide.tensors }} {{ wide.side }}"}
      - if: crowded
        then: likely
        because: the subgraph that starts at `{{ crowded.node }}` has {{ crowded.tensors }} outputs
    fixes:
      - {use: narrow-wide-node, if: wide or not crowded}
      - {use: join-subgraph-outputs, if: crowded or not wide}
  - summary: the importer removed or merged a node whose output another layer still reads
    confidence: possible
    because: sorting fails when a layer's input has no producer
    evidence:
      - {if: found, then: likely, because: "{{ found.form }}, and {{ found.cause }}"}
    fixes:
      - {use: let-tidldiag-fix, if: found.rewrite}
      - use: change-form-in-model
      - use: deny-suspect-operators
collect:
  - {use: give-the-model, with: {learn: count the inputs and outputs of its nodes and subgraphs}}
  - use: debug-level-2
    if: not prototxt_used and not standalone_import
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Error in topologically sorting the network"
      line: 1
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        Error in topologically sorting the network
      line: 2
      says: "likely: a head's or an output's name"
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        Error in topologically sorting the network
      line: 2
      says: "likely: a name in `outDataNamesList`"
      omits: prototxt
    - log: Error in topologically sorting the network
      events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 31, total: 31}}
        - {kind: model_wide_node, origin: model, level: error, location: join,
           fields: {node: join, op: Concat, side: inputs, tensors: 30, most: 24}}
      line: 1
      says: ["likely: a Concat has more than 24 inputs", "`join` has 30 inputs"]
    - log: |
        [TIDL Import] [PARSER] WARNING: Pad layer won't be merged in the succeeding layer, it will be treated as a stand alone layer
        Error in topologically sorting the network
      line: 2
      says: ["likely: a Pad node has negative pads", '"Pad"', Slice]
      omits: outDataNamesList
    - log: Error in topologically sorting the network
      events:
        - kind: model_wrong_form
          origin: model
          location: left
          fields: {node: left, op: Slice, row: shared-slice-before-slice, effect: fail, places: 1,
                   form: left follows top, cause: TIDL joins them, advice: add a Reshape, rewrite: separate-with-reshape}
      line: 1
      says: ["likely: the importer removed or merged", TIDL joins them, tidldiag fix, add a Reshape]
  silent:
    - log: "===== [Optimization for subgraph_0 Completed] ====="
