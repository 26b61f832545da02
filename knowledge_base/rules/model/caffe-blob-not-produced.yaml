summary: a Caffe layer reads a blob that no layer writes
title: a layer of the Caffe prototxt reads a blob that no layer produces
severity: error
when:
  fault: {contains: Some data is required but not provided as Input data layer}
unless:
  - {level: error, origin: tidl, before: fault}
explains: [aftermath, import_error]
causes:
  - summary: the name in a layer's `bottom` is not the `top` of an earlier layer, and is not an input
    confidence: likely
    because: the importer joins layers by these names, and does not say which name it could not find
    fixes:
      - action: >-
          in the prototxt, make each `bottom` equal to the `top` of an earlier layer or to the name of an input; check
          first the layers that you renamed or removed
        basis: reproduced
examples:
  fires:
    - log: "[TIDL Import] [PARSER] ERROR: Cannot import this model. Some data is required but not provided as Input data layer."
      line: 1
      says: make each `bottom` equal
  silent:
    - log: "[TIDL Import] [PARSER] ERROR: Reading prototext file failed -- [tidl_caffeImport_v2.cpp, 785]"
