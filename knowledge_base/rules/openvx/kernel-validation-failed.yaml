summary: an OpenVX kernel refuses its node's parameters
title: an OpenVX kernel refused the parameters of its node
title_if:
  - if: failure.kernel
    title: the OpenVX kernel `{{ failure.kernel }}` refused the parameters of its node
severity: error
tells: symptom
when:
  failure: kernel_validate_failed
also:
  reason: {kind: [vx_error, user_data_object_refused, other_error], before: failure, near: 4, all: true}
  in_tidl: {kind: kernel_validate_failed, where: {kernel: {contains: tidl}}, cite: false}
subjects: failure.kernel
supersedes: [openvx-error]
explains: [aftermath, network_fallout]
causes:
  - summary: an input or output of the node has a format, size or type that the kernel does not accept
    confidence: likely
    because: the kernel's validate callback runs on Arm as the graph is verified, before any remote core is involved
    evidence:
      - {if: reason, because: "line {{ reason[0].line }} says what the kernel does not accept"}
    fixes:
      - action: >-
          change the node's parameter that the log names just above the validation error. If the kernel is your own, you
          can instead extend the kernel and its validate callback
        basis: inferred
  - summary: the TIDL runtime library and the OpenVX library are not from the same release
    confidence: possible
    if: in_tidl
    because: the two libraries must agree on the size of each parameter
    fixes:
      - use: use-one-tools-folder
      - use: use-one-sdk-release
examples:
  fires:
    - log: |
        12.100100 s:  VX_ZONE_ERROR:[tivxAddKernelScaleValidate:140] 'input' should be an image of type:
        12.100130 s:  VX_ZONE_ERROR:[ownGraphNodeKernelValidate:568] node kernel validate failed for kernel acme.scale at index 2
        12.100160 s:  VX_ZONE_ERROR:[vxVerifyGraph:2132] Node kernel Validate failed
      line: 2
      says: [acme.scale, line 1 says]
      omits: TIDL
    - log: " 0.31019s:  VX_ZONE_ERROR:[ownGraphNodeKernelValidate:531] node kernel validate failed for kernel com.ti.tidl:2:1 at index 0"
      line: 1
      says: "TIDL_TOOLS_PATH"
    - log: "  12.100130 s:  VX_ZONE_ERROR:[ownGraphNodeKernelValidate:531] node kernel validate failed for kernel com.ti.tidl:2:1 at index 0"
      line: 1
      says: "/lib/firmware"
  silent:
    - log: "  12.100160 s:  VX_ZONE_ERROR:[vxVerifyGraph:2245] Node kernel init failed"
