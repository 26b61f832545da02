summary: the settings do not name the prototxt
title: the settings lack `{{ fault.key }}`, so TIDL does not use `{{ fault.path }}`
severity: warning
when:
  fault: prototxt_not_named
causes:
  - summary: without a prototxt, TIDL builds no detection layer
    confidence: certain
    because: the prototxt was given to tidldiag, but no setting names it
    fixes:
      - use: write-corrected-line
        action: name the prototxt, and set `{{ fault.type_key }}` to {{ fault.type or "the type of the detector" }}
examples:
  fires:
    - location: file
      events:
        - {kind: prototxt_not_named, origin: settings, location: file,
           fields: {key: metaLayersNamesList, path: cones.prototxt, type_key: metaArchType, type: 6}}
  silent:
    - options: {tensor_bits: 16}
