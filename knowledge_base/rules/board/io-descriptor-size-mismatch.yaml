summary: the artifacts' io file is for another release or SoC
title: >-
  the artifacts' io file has {{ failure.size }} bytes,
  {% if failure.expected %}but this runtime expects {{ failure.expected }}{% else %}not the size that this runtime
  expects{% endif %}
about: |
  The io file is a copy of the structure `sTIDL_IOBufDesc_t`, whose size changes between releases and may differ between
  SoCs. It is checked before the network version. The application may carry on and return zeros.
severity: error
when:
  failure: io_descriptor_refused
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the io file is empty
    confidence: certain
    if: failure.size == 0
    because: its size is 0, so the compile or the copy did not finish
    fixes:
      - use: copy-final-artifacts
  - summary: the model was compiled for another SDK version or SoC than this runtime's
    confidence: likely
    if: failure.size != 0 and mode != "compile"
    because: the file's size is fixed by the tools that wrote it, not by the model
    evidence:
      - if: failure.expected
        because: >-
          it has mostly grown with each release, so the tools are probably
          {{ "newer" if failure.size > failure.expected else "older" }} than the runtime
    fixes:
      - use: recompile-with-matching-tools
      - action: for a model from TI's model zoo, download the build for this SDK version and SoC
        basis: inferred
  - summary: the importer and the runtime library come from different `tidl_tools`
    confidence: likely
    if: failure.size != 0 and mode == "compile"
    because: this compile wrote the file itself, so the library that reads it must be another release's
    fixes:
      - use: use-one-tools-folder
collect:
  - use: board-versions
examples:
  fires:
    - log: |
        TIDL_RT_OVX: ERROR: Config file size (94616 bytes) does not match size of sTIDL_IOBufDesc_t (93976 bytes)
           41.207113 s:  VX_ZONE_ERROR:[tivxAddKernelTIDL:269] invalid values for num_input_tensors or num_output_tensors
        TIDL_RT_OVX: ERROR: Map of config object failed
      line: 1
      says: [expects 93976, probably newer, recompile]
  silent:
    - log: "TIDL_RT_OVX: Mapping config file ... Done. 93976 bytes"
