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
let:
  for_onnx: takes_options and fault.arch in (3, 4, 6, 7, 8) and (model_format == "TFLite" or not model_format and fault.arch != 8)
explains: [aftermath, {kind: import_error, after: fault, near: 3}]
causes:
  - summary: the TFLite runtime offloads the post-processing only of SSD (type 1) and RetinaNet or EfficientDet (type 5)
    confidence: certain
    if: for_onnx
    because: type {{ fault.arch }} is only for ONNX models
    fixes:
      - action: leave the detector's post-processing on Arm, by taking out the options for it, and compile again
        snippet: |
          for key in ("object_detection:meta_arch_type", "object_detection:meta_layers_names_list"):
              options.pop(key, None)
        language: python
        basis: reproduced
      - action: to offload the post-processing too, compile the ONNX export of the model with ONNX Runtime
        basis: inferred
  - summary: TIDL does not know which kind of detector the prototxt describes
    confidence: certain
    if: not for_onnx
    because: the default type, -1, means no detector, and each runtime takes only some of the other types
    fixes:
      - {use: set-meta-arch-type, basis: reproduced}
      - {use: set-meta-arch-type-in-config, if: fault.arch != 6}
examples:
  fires:
    - log: "[TIDL Import]  ERROR: 'meta_arch_type' = -1 not valid. Please provide valid 'meta_arch_type' -- [tidl_runtimes_import_common.cpp, 601]"
      line: 1
      says: [without `meta_arch_type`, "object_detection:meta_arch_type"]
    - log: "[TIDL Import]  ERROR: 'meta_arch_type' = 6 not valid. Please provide valid 'meta_arch_type'"
      line: 1
      says: ["only for ONNX models", "options.pop"]
      omits: "] = 6"
    - log: "[TIDL Import]  ERROR: Unsupported metaArchType: 40"
      line: 1
      says: ["does not know `metaArchType` 40", "metaArchType = 6"]
    - log: |
        Total Nodes = 9
        [TIDL Import]  ERROR: 'meta_arch_type' = -1 not valid. Please provide valid 'meta_arch_type'
      line: 2
      says: "] = 1"
  silent:
    - log: "yolox is meta arch name"
