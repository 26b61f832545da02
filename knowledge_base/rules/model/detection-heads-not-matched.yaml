summary: the detection prototxt matches nothing in the model
title: TIDL matched none of the heads in `{{ named.path }}` to the model, so the post-processing stays on Arm
severity: warning
severity_if:
  info: split and split.on_arm == 0
when:
  backbone: {kind: detection_backbone, where: {count: 0}}
  named: {kind: prototxt_named, where: {path: {ends_with: [.prototxt, .config, .txt]}}, before: backbone, near: 30}
also:
  split: {kind: offload, cite: false}
causes:
  - summary: the tensor names in the prototxt are not those of this model
    confidence: likely
    because: TIDL finds the backbone by tracing back from those names, and a new export or a simplifier changes them
    fixes:
      - use: match-prototxt-heads
      - use: start-from-example-prototxt
examples:
  fires:
    - log: |
        TIDL Meta PipeLine (Proto) File  : nets/cones.prototxt
        Number of OD backbone nodes = 0
      line: 2
  silent:
    - log: |
        TIDL Meta PipeLine (Proto) File  : nets/cones.prototxt
        Number of OD backbone nodes = 141
    - log: |
        TIDL Meta PipeLine (Proto) File  :
        Number of OD backbone nodes = 0
