summary: "`meta_arch_type` is missing or invalid"
title: >-
  {% if fault.arch == -1 %}a detection prototxt was given without `meta_arch_type`
  {% else %}`meta_arch_type` {{ fault.arch }} is not valid for this runtime{% endif %}
severity: error
when:
  fault: meta_arch_invalid
explains: [aftermath]
causes:
  - summary: TIDL does not know which kind of detector the prototxt describes
    confidence: certain
    because: the default, -1, names none, and each runtime takes only some of the types
    fixes:
      - use: set-meta-arch-type
examples:
  fires:
    - log: "[TIDL Import]  ERROR: 'meta_arch_type' = -1 not valid. Please provide valid 'meta_arch_type' -- [tidl_runtimes_import_common.cpp, 601]"
      line: 1
      says: [without `meta_arch_type`, "object_detection:meta_arch_type"]
  silent:
    - log: "yolox is meta arch name"
