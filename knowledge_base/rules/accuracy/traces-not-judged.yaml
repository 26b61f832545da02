summary: the layer traces could not be judged
title: "accuracy could not be judged: {{ stop.text }}"
severity: info
inconclusive: true
when:
  stop: traces_not_measured
collect:
  - if: stop.obstacle in ["no_model", "no_layer_list"]
    action: >-
      give the ONNX model and the whole artifacts folder too. Its `tempDir/*layer_info.txt` says which tensor each
      trace holds
    snippet: tidldiag model.onnx artifacts/ traces/ input.npy
  - if: stop.obstacle == "not_onnx"
    action: give a second folder of traces from the board, without the model, to compare it with the PC's
    snippet: tidldiag artifacts/ traces_pc/ traces_board/
  - if: stop.obstacle == "no_scales"
    action: run one input again with `debug_level` 4, and give both the `.y` and the `_float.bin` files
    snippet: options["debug_level"] = 4
    language: python
  - if: stop.obstacle in ["no_tensors", "unpaired"]
    action: trace one input again, with the artifacts that were compiled from this model, and copy all the files
  - if: stop.obstacle == "no_input"
    action: give the input of the traced run too, as a NumPy file
    snippet: |
      # Writes input.npz, and overwrites any file of that name.
      numpy.savez("input.npz", **inputs)  # the dictionary that you pass to `session.run`
    language: python
  - if: stop.obstacle == "no_signal"
    action: trace a real input in which the model finds something
  - if: stop.obstacle == "cores"
    action: >-
      join the cores' parts with TI's script `stitch_multicore_traces.py`, or compile for one core and trace again
  - if: stop.obstacle == "unnamed_subgraphs"
    action: >-
      each subgraph overwrites the other's traces in this release, so cut the model down to one subgraph, and trace
      that
  - if: stop.obstacle == "after_choice"
    action: to judge the later layers, cut the model so that they are a model of their own, and trace that
  - if: stop.obstacle == "runtime_absent"
    action: >-
      install ONNX Runtime beside tidldiag, or run tidldiag in the environment that has TI's build of it. Never
      install it over TI's build
  - if: stop.obstacle in ["runtime_unsuited", "runtime_failed"]
    action: >-
      check that this ONNX Runtime can run the model on the CPU. If it is too old, run tidldiag in a new virtual
      environment with a later one
examples:
  fires:
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: no_model}}]
      location: t
      says: layer_info.txt
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: not_onnx}}]
      location: t
      says: second folder
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: no_scales}}]
      location: t
      says: debug_level
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: no_tensors}}]
      location: t
      says: copy all the files
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: no_input}}]
      location: t
      says: numpy.savez
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: no_signal}}]
      location: t
      says: real input
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: cores}}]
      location: t
      says: stitch
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: unnamed_subgraphs}}]
      location: t
      says: one subgraph
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: after_choice}}]
      location: t
      says: later layers
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: runtime_absent}}]
      location: t
      says: install ONNX Runtime
    - events: [{kind: traces_not_measured, origin: traces, location: t, fields: {obstacle: runtime_unsuited}}]
      location: t
      says: too old
  silent:
    - events: [{kind: accuracy_measured, origin: traces, fields: {output: y, output_db: 30.0, is_lost: 0}}]
