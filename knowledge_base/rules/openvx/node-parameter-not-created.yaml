summary: an OpenVX node is given an object that is null, released or of the wrong kind
title: an OpenVX node was given a parameter that is null or was already released
title_if:
  - {if: has_bad_type, title: an OpenVX node was given an object of the wrong kind}
  - {if: has_bad_rank, title: "OpenVX could not create a tensor, because it has no dimensions or more than four"}
severity: error
when:
  failure:
    - {kind: vx_error, where: {function: vxSetParameterByIndex, message: {contains: [not actually a reference, Invalid type]}}}
    - {kind: vx_error, where: {message: {starts_with: Invalid dims for the tensor}}}
also:
  position: {contains: "Specified: parameter[", after: failure, near: 3}
  in_runtime: {kind: vx_error, where: {function: ownRegisterEvent}, after: failure, near: 4, cite: false}
  has_bad_type: {kind: vx_error, where: {message: {contains: Invalid type, same_as: failure.message}}, cite: false}
let:
  has_bad_rank: failure.function != "vxSetParameterByIndex"
  by_runtime: in_runtime or runtime_debug_on or runtime in ("onnxrt", "tflite", "tvm")
unless:
  - {level: error, origin: [tidl, openvx], before: failure}
supersedes: [kernel-validation-failed]
explains: [aftermath, network_fallout, gst_fallout, kernel_validate_failed, {kind: vx_error, after: failure, near: 8}]
causes:
  - summary: the io file describes a tensor that this runtime cannot create, because it is damaged or from newer tools
    confidence: possible
    if: by_runtime
    because: TIDL's runtime creates each tensor from the type and sizes in the io file
    fixes:
      - use: copy-final-artifacts
      - use: recompile-with-matching-tools
  - summary: the program gives `vxCreateTensor` a number of dimensions outside 1 to 4
    confidence: likely
    if: has_bad_rank and not by_runtime
    because: an OpenVX tensor has at most four dimensions, although the io file describes six
    fixes:
      - action: create the tensor with at most four dimensions, by multiplying the outer sizes into one
        basis: reproduced
  - summary: the node's parameters are in the wrong order, or an image stands where the kernel takes a tensor
    confidence: likely
    if: has_bad_type and not by_runtime
    because: "the lines after this one give the type that was passed and the one that is required; 815 is a tensor, 80f an image"
    fixes:
      - {action: "pass an object of the required type; each input and output of a TIDL node is a `vx_tensor`", basis: reproduced}
  - summary: the program passes a null or released object to the node
    confidence: likely
    if: not has_bad_rank and not has_bad_type and not by_runtime
    because: >-
      a TIDL node takes `config`, `network`, `createParams`, `inArgs`, `outArgs` and `traceData` as parameters 0 to 5, and
      then its inputs and outputs; only `traceData` may be null
    fixes:
      - action: >-
          create the object whose number the log gives in `parameter[...]` before you create the node, check it with
          `vxGetStatus`, and release it only afterwards
        basis: reproduced
collect:
  - {use: give-the-artifacts, if: by_runtime}
examples:
  fires:
    - log: |
        0.42s: VX_ZONE_ERROR: [vxSetParameterByIndex:253] Supplied value was not actually a reference
        0.42s: VX_ZONE_ERROR: [vxSetParameterByIndex:386] Specified: parameter[7] type:00000000 => (nil)
      line: 1
      says: passes a null or released object
    - log: "0.42s: VX_ZONE_ERROR: [vxCreateTensor:375] Invalid dims for the tensor."
      line: 1
      says: at most four dimensions
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        0.42s: VX_ZONE_ERROR: [vxSetParameterByIndex:253] Supplied value was not actually a reference
      line: 2
      says: the io file describes a tensor
    - log: |
        0.42s: VX_ZONE_ERROR: [vxSetParameterByIndex:293] Invalid type 0x0000080f!
      line: 1
      says: vx_tensor
  silent:
    - log: |
        0.41s: VX_ZONE_ERROR: [tivxMemBufferAlloc:199] Memory was not allocated
        0.42s: VX_ZONE_ERROR: [vxSetParameterByIndex:253] Supplied value was not actually a reference
