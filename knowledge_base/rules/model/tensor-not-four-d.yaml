summary: nodes stay on Arm because their tensors are not 4-D
title: >-
  these tools take only 4-D tensors, and leave {{ nodes | map(attribute="op") | listing(5) }} with
  {{ nodes | map(attribute="rank") | distinct | sort | listing(4, "or") }} axes on Arm
about: |
  A YOLO head reshapes each output to five axes before it decodes the boxes. That part is at the end of the model, so
  the backbone is still offloaded, and the model works.
severity: info
when:
  nodes: {kind: node_on_arm, where: {rank: {gt: 0}}, all: true}
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: older importers offload a node only if its input has four axes; other nodes still run, on Arm
    confidence: certain
    because: five axes are usual in a detector's box decoding, which comes last and so does not divide the backbone
    fixes:
      - use: pass-prototxt
        if: nodes | selectattr("rank", "eq", 5) | list
      - action: >-
          if the nodes on Arm are at the end of the model, leave them, or end the model at its last Conv and decode in
          your application. If they are in the middle, change the model so that every tensor there has four axes
        basis: inferred
examples:
  fires:
    - log: |
        Layer 88 --- op type -  Transpose,   Number of input dims 5  !=  4 .. not supported by TIDL
        Layer 89 --- op type -  Sigmoid,   Number of input dims 5  !=  4 .. not supported by TIDL
      line: 1
      says: ["info:", Transpose and Sigmoid with 5 axes, meta_layers_names_list]
  silent:
    - log: "Layer 2 --- op type -  Conv,   Number of input dims 0  !=  4 .. not supported by TIDL"
