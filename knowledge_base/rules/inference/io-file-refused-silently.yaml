summary: TIDL-RT refuses the io file, and says why only with `TIDL_RT_DEBUG`
title: TIDL refused the io file (`*_io_1.bin`) of the artifacts
about: |
  TIDL-RT first compares the size of the io file with that of its own structure. If they differ, it creates no OpenVX
  object, and OpenVX prints `Reference is NULL`. The line with both sizes appears only with `TIDL_RT_DEBUG=1`.
severity: error
when:
  failure: {kind: vx_error, where: {function: vxGetStatus, message: {starts_with: Reference is NULL}}}
also:
  refused:
    - {kind: [create_state_failed, test_app_call_failed, tflite_node_failed], after: failure}
    - {contains: TIDLRT_create, after: failure, near: 3}  # A program reports the failure in its own words.
  started: {kind: [partition_summary, subgraph_create, test_app_started], before: failure, cite: false}
if: (refused or started and mode == "inference") and not compiling and not runtime_debug_on
unless:
  - {level: error, origin: [tidl, openvx], before: failure}
  - {kind: [subgraph_invoke, subgraph_deleted, vx_stopped], before: failure, near: 20}
explains: [aftermath, network_fallout, gst_fallout, tflite_node_failed]
causes:
  - summary: the artifacts were compiled for another SDK version or SoC, whose io file has another size
    confidence: likely
    because: TIDL prints only this line for an io file of the wrong size; with `TIDL_RT_DEBUG=1` it prints both sizes
    evidence:
      - {if: artifacts_fit, then: possible, because: "the folder that you gave fits, so the program may load another"}
    fixes:
      - {use: recompile-with-target-tag, if: not artifacts_fit}
      - {use: recompile-with-matching-tools, if: not target_tag}
  - summary: the io file is empty or cut short, or its path names another file
    confidence: possible
    because: TIDL checks only the size of the file
    fixes:
      - use: copy-final-artifacts
collect:
  - use: show-hidden-errors
    action: run again with `TIDL_RT_DEBUG` set; TIDL then prints the size that it found and the size that it expects
  - use: give-the-artifacts
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
         0.41020s:  VX_ZONE_ERROR: [vxGetStatus:1290] Reference is NULL
        [ONNXRuntimeError] : 1 : FAIL : Create state function failed. Return value:-1
      line: 2
      says: [another SDK version, cut short, TIDL_RT_DEBUG=1]
    - log: |
        Number of subgraphs:1 , 40 nodes delegated out of 40 nodes
           61.410200 s:  VX_ZONE_ERROR: [vxGetStatus:1290] Reference is NULL
      sdk: "10.1"
      line: 2
      says: "10_01_00_02"
  silent:
    - log: " 0.41020s:  VX_ZONE_ERROR: [vxGetStatus:1290] Reference is NULL"
