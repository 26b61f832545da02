summary: "`algAlloc` fails with status -1110"
title: "`algAlloc` failed with status -1110, so TIDL could not create the network"
title_if:
  - if: may_have_msmc and sdk_may_be("<=9.1")
    title: "`algAlloc` failed with status -1110, because of MSMC memory or an unsupported layer"
  - if: may_have_msmc and sdk_is("<=11.0")
    title: "`algAlloc` failed with status -1110, because of MSMC memory or the scratch memory of a LayerNorm"
  - if: may_have_msmc
    title: "`algAlloc` failed with status -1110, possibly because of MSMC memory"
  - if: sdk_may_be("<=9.1")
    title: "`algAlloc` failed with status -1110, possibly because of an unsupported layer"
  - if: sdk_is("<=11.0")
    title: "`algAlloc` failed with status -1110, possibly because of the scratch memory of a LayerNorm"
about: |
  `algAlloc` works out how much memory a subgraph needs, before any is allocated. Status -1110 is often seen next to the
  warning that `ti_cnnperfsim.out` could not allocate MSMC memory, the C7x's on-chip memory. But compiles that succeed
  print that warning in the float pass too, and TI's table for SDK 8.x calls the status `TIDL_E_UNSUPPORTED_LAYER`. From
  about SDK 9.2 the same number belongs to LayerNorm. No report has a confirmed fix, so the first step is to tell the
  causes apart.
severity: error
if: not sdk_is("legacy")
when:
  failure: {kind: alg_alloc_failed, where: {status: -1110}}
also:
  late_warning: {kind: dataflow_info_missing, where: {pass: fixed}}
  early_warning: {kind: dataflow_info_missing, where: {pass: float}}
let:
  may_have_msmc: not soc or ref.socs[soc].has_msmc
explains: [graph_cascade, crash]
causes:
  - summary: the network compiler could not fit the subgraph into MSMC, the C7x's on-chip memory
    confidence: possible
    if: may_have_msmc
    evidence:
      - if: late_warning
        then: likely
        because: >-
          the MSMC warning on line {{ late_warning.line }} follows the fixed-point pass, so memory planning failed
      - if: early_warning and not late_warning
        because: >-
          line {{ early_warning.line }} warns of MSMC, but in the float pass, where compiles that succeed print it too
      - if: not early_warning and not late_warning
        because: users report this status together with an MSMC warning, but this log shows none after calibration
      - if: not soc
        because: this cause needs an SoC with MSMC, which J722S and AM62A do not have
    fixes:
      - action: >-
          find the cause of status -1110 by compiling with `debug_level` 2. An MSMC warning after `Running fixed point
          mode` means that memory is the cause. If the log ends at `Alg Alloc for Layer # - N`, the cause is layer N of
          `tempDir/*layer_info.txt`
        snippet: options["debug_level"] = 2
        language: python
        if: takes_options
        basis: inferred
      - use: shrink-feature-maps
        action: >-
          if memory is the cause, shrink the feature maps with a smaller input, a batch size of 1 and 8-bit tensors
      - action: if the input must stay large, let TIDL process the feature maps in parts
        snippet: options["advanced_options:high_resolution_optimization"] = 1
        language: python
        if: takes_options
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  - summary: the subgraph has a layer that this runtime cannot create (`TIDL_E_UNSUPPORTED_LAYER`)
    confidence: possible
    applies: {sdk: "<=9.1"}
    because:
      - that is the name of -1110 in TI's table for SDK 8.x, and `algAlloc` computes sizes but allocates nothing
      - the log does not name the layer, and `0 ERRORS` in the model check does not rule it out
    fixes:
      - use: deny-suspect-operators
      - action: move the tools and the board together to a current SDK, whose runtime has more layer types
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/docs/sdk_version_compatibility_table.md
  - summary: a LayerNorm has too little scratch memory (`TIDL_E_LAYERNORM_INSUFFICIENT_REF_SCRATCH`)
    confidence: possible
    applies: {sdk: ">=9.0,<=11.0"}
    because: that is the name of -1110 in TI's header for SDK 9.2
    fixes:
      - action: >-
          put the LayerNorm on the deny list, so that it runs on Arm. In a model for SDK 9.2 it starts with a ReduceMean
          node
        snippet: options["deny_list:layer_type"] = "LayerNormalization, ReduceMean"
        language: python
        applies: {runtime: onnxrt}
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/examples/osrt_python/README.md
collect:
  - use: debug-level-2
    if: not may_have_msmc
examples:
  fires:
    - log: |
        ***** Frame index 1 : Running float import *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC. Please look into perfsim log.
         0.41206s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:344] Calling ialg.algAlloc failed with status = -1110
      line: 3
      says: ["MSMC memory or an unsupported layer", "possible: the network compiler", "in the float pass"]
    - log: |
        *****  Frame Index 4 : Running fixed point mode for calibration *****
        WARNING: [TIDL_E_DATAFLOW_INFO_NULL] ti_cnnperfsim.out fails to allocate memory in MSMC. Please look into perfsim log.
        Calling ialg.algAlloc failed with status = -1110
      line: 3
      first: false
      says: "likely: the network compiler"
    - log: Calling ialg.algAlloc failed with status = -1110
      line: 1
      soc: am62a
      says: TIDL_E_UNSUPPORTED_LAYER
      omits: "into MSMC"
    - log: Calling ialg.algAlloc failed with status = -1110
      line: 1
      sdk: "9.2"
      says: LayerNorm
      omits: TIDL_E_UNSUPPORTED_LAYER
    - log: "Calling ialg.algAlloc failed with status = -1110"
      line: 1
      says: "possibly because of MSMC memory"
      sdk: "11.2"
    - log: "Calling ialg.algAlloc failed with status = -1110"
      line: 1
      says: "possibly because of the scratch memory"
      sdk: "10.0"
      soc: am62a
  silent:
    - log: Calling ialg.algAlloc failed with status = -1113
