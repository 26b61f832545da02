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
subjects: failure.kernel
explains: [aftermath, network_fallout, gst_fallout, kernel_not_registered, target_invalid, command_not_sent]
causes:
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
          check the target that the application gives to `vxSetNodeTarget`; if the kernel is your own, register it in
          that core's firmware, and rebuild the firmware
        basis: inferred
collect:
  - use: doctor-on-board
examples:
  fires:
    - log: "[C7x_2 ]    20.100100 s:  VX_ZONE_ERROR:[ownTargetKernelInstanceAlloc:116] kernel com.ti.tidl has not been registered on this CPU"
      line: 1
      says: "`com.ti.tidl`"
  silent:
    - log: "  20.100100 s:  VX_ZONE_ERROR:[ownNodeKernelInit:591] Please be sure the target callbacks have been registered for this core"
