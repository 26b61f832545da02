summary: the TIDL kernel refuses one of its parameter objects
title: "TIDL's OpenVX kernel refused its parameter {{ failure.parameter | replace(\"'\", '`') }}"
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
also:
  started: {kind: vx_started, before: failure, cite: false}
  name: {contains: should be a user_data_object of name}
let:
  in_own_code: runtime not in ["onnxrt", "tflite", "tvm"] and not runtime_debug_on and not test_program_run
  own_fault: in_own_code and (name or started and host == "pc")
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the TIDL runtime library and the OpenVX library are not from the same release
    confidence: likely
    because: the runtime library creates the parameter, and the OpenVX library expects another name or size for it
    evidence:
      - {if: own_fault, then: possible}
    fixes:
      - use: use-one-tools-folder
      - use: use-one-sdk-release
  - summary: your own OpenVX application creates the parameter with another type name or size
    confidence: possible
    if: in_own_code
    because: the kernel needs exactly the type name that it prints after this message
    evidence:
      - {if: own_fault, then: likely, because: the log shows none of TI's runtimes that would have created the parameter}
    fixes:
      - action: >-
          pass the type name from the log and the structure's `sizeof` to `vxCreateUserDataObject`, check the order of
          the node's parameters, and rebuild the application with this SDK's headers
        basis: inferred
collect:
  - use: doctor-on-board
examples:
  fires:
    - log: |
        0.31007s:  VX_ZONE_ERROR:[tivxTIDLValidate:183] 'inArgs' should be a user_data_object of name:
        TIDL_inArgs
        0.31019s:  VX_ZONE_ERROR:[ownGraphNodeKernelValidate:531] node kernel validate failed for kernel com.ti.tidl:2:1 at index 0
      line: 1
      says: ["`inArgs`", TIDL_TOOLS_PATH]
    - log: "  12.100130 s:  VX_ZONE_ERROR:[tivxTIDLValidate:183] 'network' should be a user_data_object of name:"
      line: 1
      says: "/lib/firmware"
    - log: |
        0.42s: VX_ZONE_ERROR: [tivxTIDLValidate:157] 'network' should be a user_data_object of name:
      line: 1
      says: "likely: your own OpenVX application"
  silent:
    - log: " 0.31007s:  VX_ZONE_ERROR:[tivxAddKernelVpacVissValidate:301] 'configuration' should be a user_data_object of type:"
