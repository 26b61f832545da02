summary: a detection prototxt was given, and TIDL built no detection layer
title: TIDL was given a detection prototxt, but it built no detection layer
title_if:
  - {if: no_file, title: "`metaArchType` is set without a prototxt, so TIDL built no detection layer"}
  - {if: given.path, title: "TIDL built no detection layer from `{{ given.path }}`"}
severity: warning
when:
  given: [{kind: prototxt_named, where: {path: {present: true}}}, meta_arch_named, meta_arch_without_file]
  summary: {kind: optimization_summary, after: given}
  whole: {kind: optimization_summary_ended, after: summary, cite: false}
let:
  no_file: given.kind == "meta_arch_without_file"
if: standalone_import or not no_file
unless:
  - detection_layer_built
  - {kind: step_unfinished, where: {step: subgraph, total: {gt: 1}}}
  - {kind: detection_backbone, where: {count: 0}}
  - {level: error, origin: tidl}
causes:
  - summary: "`metaLayersNamesList` is missing from the import configuration, or is misspelt"
    confidence: certain
    if: no_file
    because: the importer says that it has no file to read, and carries on
    fixes:
      - action: set `metaLayersNamesList` to the prototxt's absolute path, or leave `metaArchType` out if this is no detector
        snippet: metaLayersNamesList = "/path/to/model.prototxt"
        language: text
        basis: reproduced
  - summary: the importer cannot open the prototxt
    confidence: likely
    if: standalone_import and not no_file
    because: the stand-alone importer reads a missing file as an empty one, and says nothing
    fixes:
      - action: set `metaLayersNamesList` to the prototxt's absolute path; this shows whether the file is there
        snippet: ls -lL -- {{ given.path or "path/to/model.prototxt" }}
        basis: reproduced
  - summary: the prototxt describes no detection head
    confidence: possible
    if: not no_file
    because: the optimization summary has no `TIDL_DetectionOutputLayer`, so the outputs are not decoded boxes
    evidence:
      - {if: not standalone_import, then: likely, because: "the runtime found the file, or it would have stopped"}
    fixes:
      - use: start-from-example-prototxt
examples:
  fires:
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        ONNX model (Proto) file      : nets/cones.onnx
        |         Layer         | Nodes before optimization | Nodes after optimization |
        | TIDL_ConvolutionLayer |                         8 |                        8 |
        Total nodes in subgraph: 9
      line: 1
      says: ["warning: TIDL built no detection layer from `nets/cones.prototxt`", "likely: the importer cannot open"]
    - log: |
        cones is meta arch name
        |         Layer         | Nodes before optimization | Nodes after optimization |
        Total nodes in subgraph: 9
      line: 1
      says: "likely: the prototxt describes no detection head"
    - log: |
        No Meta Arch layer to parse
        ONNX model (Proto) file      : nets/cones.onnx
        |         Layer         | Nodes before optimization | Nodes after optimization |
        Total nodes in subgraph: 40
      line: 1
      says: [set without a prototxt, "certain: `metaLayersNamesList` is missing"]
  silent:
    - log: |
        TIDL Meta pipeLine (proto) file  : nets/cones.prototxt
        |           Layer           | Nodes before optimization | Nodes after optimization |
        | TIDL_DetectionOutputLayer |                         0 |                        1 |
        Total nodes in subgraph: 9
