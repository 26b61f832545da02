summary: the artifacts were compiled from another model
title: the artifacts were compiled from another model, which has the names {{ check.names }}
title_if:
  - if: check.difference == "shape"
    title: >-
      the artifacts were compiled for the {{ check.role }} {{ check.names }} with the shape {{ check.compiled_shape }},
      but the model has {{ check.model_shape }}
about: |
  The artifacts replace nodes of the model by their position in its graph, and TI's runtime does not check that it is
  the same model. tidldiag compares names and sizes; it cannot see whether the weights have changed.
severity: error
remakes: artifacts
when:
  check: {kind: artifacts_model_compared, where: {outcome: other}}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, gst_fallout]
causes:
  - summary: the model was changed or exported again after the compile, or the compile used a converted copy of it
    confidence: likely
    because: inference needs exactly the model file that was compiled
    evidence:
      - {if: check.difference == "names", because: "the model that you gave does not have {{ check.names }} as the artifacts expect"}
      - {if: check.role == "input", then: certain}
    fixes:
      - action: >-
          use the model file that the compile loaded; TI's scripts often write a converted copy, which a packaged model
          keeps in its `model` folder
        basis: inferred
      - use: compile-into-new-folder
examples:
  fires:
    - events:
        - kind: artifacts_model_compared
          origin: artifacts
          location: subgraph_0_tidl_io_1.bin
          fields: {outcome: other, difference: shape, names: "`images`", role: input, compiled_shape: 1x3x416x416,
                   model_shape: 1x3x640x640}
      location: subgraph_0_tidl_io_1.bin
      says: [1x3x416x416, "certain: the model was changed"]
  silent:
    - events: [{kind: artifacts_model_compared, origin: artifacts, fields: {outcome: same}}]
