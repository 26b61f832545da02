summary: "`meta_arch_type` is missing or invalid"
title: "`meta_arch_type` {{ fault.arch }} is not valid for this runtime"
title_if:
  - if: fault.arch == -1
    title: a detection prototxt was given without `meta_arch_type`
  - if: standalone_import
    title: the importer does not know `metaArchType` {{ fault.arch }}
severity: error
when:
  fault: meta_arch_invalid
explains: [aftermath, {kind: import_error, after: fault, near: 3}]
causes:
  - summary: TIDL does not know which kind of detector the prototxt describes
    confidence: certain
    because: the default type, -1, means no detector, and each runtime takes only some of the other types
    fixes:
      - use: set-meta-arch-type
      - use: set-meta-arch-type-in-config
examples:
  fires:
    - log: "[TIDL Import]  ERROR: 'meta_arch_type' = -1 not valid. Please provide valid 'meta_arch_type' -- [tidl_runtimes_import_common.cpp, 601]"
      line: 1
      says: [without `meta_arch_type`, "object_detection:meta_arch_type"]
  silent:
    - log: "yolox is meta arch name"
