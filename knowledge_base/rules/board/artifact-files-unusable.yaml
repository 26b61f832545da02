summary: the network or io file is empty, damaged or from another compile
title: >-
  {% if failure.kind == "subgraph_counts_differ" %}the network and io files hold different numbers of subgraphs
  {% elif failure.kind == "io_descriptor_unusable" %}the runtime could not use the artifacts' io file
  {% else %}the runtime was given an empty file or tensor{% endif %}
severity: error
tells: symptom
when:
  failure:
    - io_descriptor_unusable
    - subgraph_counts_differ
    - {kind: vx_error, where: {message: {starts_with: [size is 0, Invalid size for the user data object]}}}
if: tidl_ran
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the files are incomplete, or come from different compiles
    confidence: possible
    because: the runtime reads each subgraph from a `*_net.bin` and a `*_io_1.bin` that must be written together
    evidence:
      - {if: failure.kind == "subgraph_counts_differ", then: likely}
    fixes:
      - use: copy-final-artifacts
      - use: check-compile-log
  - summary: the model was compiled for another SDK version or SoC
    confidence: possible
    if: failure.kind == "io_descriptor_unusable"
    because: this line follows `Config file size ... does not match`, which may be just above what was captured
    fixes:
      - use: recompile-with-matching-tools
examples:
  fires:
    - log: "  9.100200 s:  VX_ZONE_ERROR:[tivxAddKernelTIDL:269] invalid values for num_input_tensors or num_output_tensors"
      line: 1
      says: io file
    - log: "TIDL_RT_OVX: ERROR: Number of subgraphs in net and io file differ"
      line: 1
      says: "likely: the files"
  silent:
    - log: "  9.100200 s:  VX_ZONE_ERROR:[tivxMemBufferAlloc:70] size is 0"
