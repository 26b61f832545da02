summary: the TIDL kernel refuses one of its parameter objects
title: "the TIDL kernel refused its {{ failure.parameter | replace(\"'\", '`') }} object"
about: The kernel checks each parameter's type name and size, and the sizes of these structures change between releases.
severity: error
when:
  failure:
    - {kind: user_data_object_refused, where: {function: {contains: tidl}}}
    - kind: user_data_object_refused
      where:
        function: {present: false}
        parameter: ["'config'", "'network'", "'createParams'", "'inArgs'", "'outArgs'", "'traceData'"]
    - {kind: user_data_object_refused, where: {parameter: ["'network'", "'createParams'", "'traceData'"]}}
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the TIDL runtime library and the OpenVX kernel are not from the same release
    confidence: likely
    because: one builds the object and the other checks its name and size, so they disagree about the structure
    fixes:
      - use: use-one-tools-folder
      - use: use-one-sdk-release
  - summary: your own OpenVX application creates the object with another name or size
    confidence: possible
    if: runtime not in ["onnxrt", "tflite", "tvm"]
    because: the kernel wants the exact type name that the message goes on to give
    fixes:
      - action: >-
          pass that name and the structure's `sizeof` to `vxCreateUserDataObject`, check the order of the node's
          parameters, and rebuild against this SDK's headers
        basis: inferred
examples:
  fires:
    - log: |
        0.31007s:  VX_ZONE_ERROR:[tivxTIDLValidate:183] 'inArgs' should be a user_data_object of name:
        TIDL_inArgs
        0.31019s:  VX_ZONE_ERROR:[ownGraphNodeKernelValidate:531] node kernel validate failed for kernel com.ti.tidl:2:1 at index 0
      line: 1
      says: ["`inArgs`", TIDL_TOOLS_PATH]
  silent:
    - log: " 0.31007s:  VX_ZONE_ERROR:[tivxAddKernelVpacVissValidate:301] 'configuration' should be a user_data_object of type:"
