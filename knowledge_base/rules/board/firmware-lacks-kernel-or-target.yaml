summary: the firmware lacks a kernel, service or core that the application asks for
title: OpenVX was asked to use a core that does not exist
title_if:
  - if: failure.kernel
    title: the OpenVX kernel `{{ failure.kernel }}` is not registered on the core that should run it
  - if: failure.kind == "service_not_offered"
    title: the remote core does not offer the service `{{ failure.service }}`
  - if: failure.vx_node
    title: the OpenVX node `{{ failure.vx_node }}` is set to a target that does not exist
severity: error
when:
  failure: [kernel_not_registered, service_not_offered, target_invalid]
let:
  is_unnamed: failure.kind == "target_invalid" and (failure.vx_node or "").startswith("node_")
subjects: failure.kernel
explains: [aftermath, network_fallout, gst_fallout, kernel_not_registered, target_invalid, command_not_sent]
causes:
  - summary: TIDL was given a priority outside 0 to 7, or the program names a target that this SoC does not have
    confidence: possible
    if: is_unnamed
    because: TIDL's runtime uses the priority, without a check, to choose among the eight targets of a C7x
    fixes:
      - action: >-
          set `targetPriority` (the option `priority`) to a number from 0 to 7. If your code calls `vxSetNodeTarget` for
          a TIDL node, give it `TIVX_TARGET_DSP_C7_1`
        basis: reproduced
  - summary: the program did not load the kernel's module before it verified the graph
    confidence: possible
    if: failure.kernel
    applies: {host: pc}
    because: on a PC there is no firmware, and the module's `LoadKernels` call registers the kernels for every core
    evidence:
      - {if: host == "pc", then: likely}
    fixes:
      - action: call `tivxTIDLLoadKernels` once, after you create the context
        if: '"tidl" in failure.kernel'
        snippet: tivxTIDLLoadKernels(context);
        language: text
        basis: inferred
      - action: call the `LoadKernels` function of the kernel's module once, after you create the context
        if: '"tidl" not in failure.kernel'
        basis: inferred
  - summary: the firmware and the libraries on Arm are from different builds, or for different SoCs
    confidence: possible
    applies: {host: board}
    because: each firmware has a fixed set of kernels, services and targets
    fixes:
      - use: use-one-sdk-release
  - summary: the application chooses the wrong core, or needs a kernel that was not built into the firmware
    confidence: possible
    because: SoCs differ in their cores, and a custom kernel must be registered on the core that runs it
    fixes:
      - action: >-
          give `vxSetNodeTarget` a target that has the kernel, which for TIDL is a C7x; if the kernel is your own,
          register it on that core
        basis: inferred
collect:
  - use: doctor-on-board
examples:
  fires:
    - log: "[C7x_2 ]    20.100100 s:  VX_ZONE_ERROR:[ownTargetKernelInstanceAlloc:116] kernel com.ti.tidl has not been registered on this CPU"
      line: 1
      says: "`com.ti.tidl`"
    - log: " 0.20110s:  VX_ZONE_ERROR:[ownTargetKernelInstanceAlloc:116] kernel com.ti.tidl:2:1 has not been registered on this CPU"
      line: 1
      says: ["likely: the program did not load", tivxTIDLLoadKernels(context)]
      omits: reboot
    - log: " 0.20110s:  VX_ZONE_ERROR:[ownTargetKernelInstanceAlloc:116] kernel acme.scale has not been registered on this CPU"
      line: 1
      omits: tivxTIDLLoadKernels
    - log: "REMOTE_SERVICE: ERROR: Unable to find handler for service [com.acme.depth]"
      line: 1
      says: "`com.acme.depth`"
    - log: "  9.100200 s:  VX_ZONE_ERROR:[ownNodeKernelInit:520] Target ID is invalid for node lanes_node"
      line: 1
      says: "`lanes_node` is set to a target"
    - log: |
        0.42s: VX_ZONE_ERROR: [vxSetNodeTarget:2492] Target ID is invalid for node node_36
      line: 1
      says: targetPriority
  silent:
    - log: "  20.100100 s:  VX_ZONE_ERROR:[ownNodeKernelInit:591] Please be sure the target callbacks have been registered for this core"
