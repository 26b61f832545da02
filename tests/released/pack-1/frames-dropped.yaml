summary: a camera drops frames
title: "{{ cameras | code | listing }} dropped frames"
about: Our tracker says so when inference takes too long.
aliases: [camera-late]
tags: [tracker]
severity: warning
severity_if: {error: drops | length > 1}
tells: cause
applies: {sdk: ">=9.0", host: board}
when:
  drops: {kind: tracker_trouble, where: {index: {gt: 0}, stage: capture}, all: true}
also:
  split: {kind: offload, before: drops, cite: false}
let:
  cameras: drops | map(attribute="camera") | distinct
unless: [{kind: run_interrupted, after: drops}]
explains: [aftermath]
subjects: cameras
causes:
  - summary: too much of the model runs on Arm
    confidence: possible
    because: Arm is slower
    evidence:
      - {if: split and split.on_arm > 5, then: likely, because: "{{ split.on_arm }} nodes are on Arm"}
    fixes:
      - use: restart-camera
collect:
  - use: debug-level-2
examples:
  fires:
    - log: |
        Final number of subgraphs created are : 2, - Offloaded Nodes - 90, Total Nodes - 99
        tracker: camera left dropped frame 3 because it was late
      line: 2
      sdk: "10.1"
      says: ["likely: too much", camctl restart left]
  silent:
    - log: "tracker: camera left dropped frame 0"
