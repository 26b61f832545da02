summary: the network or io file is empty, damaged or from another compile
title: the TIDL runtime was given an empty file or an empty tensor
title_if:
  - if: failure.kind == "subgraph_counts_differ"
    title: the network file and the io file of the artifacts hold different numbers of subgraphs
  - if: failure.kind == "io_descriptor_unusable"
    title: the TIDL runtime could not use the io file (`*_io_1.bin`) of the artifacts
  - {if: is_empty, title: the network file (`*_net.bin`) of the artifacts is empty}
severity: error
tells: symptom
when:
  failure: [io_descriptor_unusable, subgraph_counts_differ, empty_object_refused]
if: tidl_ran
let:
  is_empty: failure.function == "ownCreateUserDataObject"
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the files of the artifacts are incomplete, or come from different compiles
    confidence: possible
    because: the runtime reads each subgraph from a `*_net.bin` and a `*_io_1.bin` that one compile must have written
    evidence:
      - {if: failure.kind == "subgraph_counts_differ", then: likely}
      - {if: is_empty, then: likely, because: OpenVX prints this line when the network file has 0 bytes}
      - if: artifacts_are_whole
        because: the folder that you gave is complete, so check that the application loads that folder
    fixes:
      - use: copy-final-artifacts
      - use: check-compile-log
  - summary: your own OpenVX application gives `tivxAddKernelTIDL` no inputs, no outputs or too many of them
    confidence: possible
    if: failure.function == "tivxAddKernelTIDL" and runtime not in ("onnxrt", "tflite", "tvm") and not runtime_debug_on
    because: the two counts must be above 0, and must fit in the parameters of one OpenVX kernel
    fixes:
      - {action: pass `numInputBuf` and `numOutputBuf` of the io file as the two counts, basis: reproduced}
  - summary: the model was compiled for another SDK version or SoC
    confidence: possible
    if: failure.kind == "io_descriptor_unusable" and not artifacts_fit
    because: this line usually follows `Config file size ... does not match`, which may be missing from your log
    fixes:
      - use: recompile-with-matching-tools
collect:
  - use: give-the-artifacts
examples:
  fires:
    - log: "  9.100200 s:  VX_ZONE_ERROR:[tivxAddKernelTIDL:269] invalid values for num_input_tensors or num_output_tensors"
      line: 1
      says: io file
    - log: "TIDL_RT_OVX: ERROR: Number of subgraphs in net and io file differ"
      line: 1
      says: "likely: the files"
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
         0.31007s:  VX_ZONE_ERROR: [ownCreateUserDataObject:180] Invalid size for the user data object.
      line: 2
      says: ["(`*_net.bin`) of the artifacts is empty", 0 bytes]
    - log: |
        0.42s: VX_ZONE_ERROR: [tivxAddKernelTIDL:298] invalid values for num_input_tensors or num_output_tensors
      line: 1
      says: numInputBuf
  silent:
    - log: "  9.100200 s:  VX_ZONE_ERROR:[tivxMemBufferAlloc:70] size is 0"
