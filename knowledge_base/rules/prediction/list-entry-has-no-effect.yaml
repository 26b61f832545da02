summary: an entry of a deny or allow list has no effect
title: "`{{ idle.entry }}` in `{{ idle.option }}` matches no node of the model"
title_if:
  - if: idle.why == "pattern"
    title: "`{{ idle.entry }}` in `{{ idle.option }}` will not keep `{{ idle.node }}` on Arm (predicted)"
about: |
  TIDL compares each entry with the operator types or the node names exactly, capitals included, and says nothing of one
  that matches no node. It also removes every space from a list, so a name that has a space never matches.
severity: warning
when:
  idle: model_idle_entry
subjects: idle.entry
causes:
  - summary: the entry is misspelt, or belongs to another model
    confidence: certain
    if: idle.why == "absent"
    because: TIDL needs the exact name, capitals included, and ignores any other without a message
    fixes:
      - action: write `{{ idle.nearest }}` if that is what you meant
        if: idle.nearest
        basis: inferred
      - action: >-
          copy the name from a viewer such as Netron, and give the list as one comma-separated string; a node without a
          name goes by its first output
        basis: inferred
  - summary: the entry is in the wrong list
    confidence: certain
    if: idle.why == "misplaced"
    because: the model has `{{ idle.entry }}`, but `{{ idle.option }}` takes the other kind of name
    fixes:
      - action: put operator types in `deny_list:layer_type`, and node names in `deny_list:layer_name`
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: ONNX Runtime's graph optimization removes or renames the node before TIDL sees it
    confidence: likely
    if: idle.why == "optimized"
    because: the file has `{{ idle.entry }}`, and the optimized graph does not
    fixes:
      - use: disable-graph-optimization
  - summary: the node is part of a {{ idle.pattern }}, which TIDL takes whole before it reads any deny list
    confidence: likely
    if: idle.why == "pattern"
    because: TIDL matches its patterns first, and does not check their nodes one by one
    fixes:
      - action: to run these nodes on Arm, cut them out of the model and run that part without TIDL
        basis: inferred
examples:
  fires:
    - events:
        - kind: model_idle_entry
          origin: model
          level: warning
          location: deny_list
          fields: {option: deny_list, entry: maxpool, why: absent, nearest: MaxPool}
      location: deny_list
      says: ["warning: `maxpool` in `deny_list` matches no node", write `MaxPool`]
  silent:
    - log: "Op type 'Resize'  added to unsupported nodes as specified in deny list"
