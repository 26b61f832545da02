summary: the firmware lacks a kernel, service or core that is asked for
title: >-
  {% if failure.kernel %}the kernel `{{ failure.kernel }}` is not registered on the core that should run it
  {% elif failure.kind == "service_not_offered" %}the remote core does not offer the service `{{ failure.service }}`
  {% elif failure.vx_node %}the node `{{ failure.vx_node }}` is set to a target that does not exist
  {% else %}OpenVX was asked to use a core that does not exist{% endif %}
severity: error
when:
  failure:
    - {kind: [kernel_not_registered, service_not_offered, target_invalid]}
    - {kind: vx_error, where: {message: {starts_with: CPU ID invalid}}}
subjects: failure.kernel
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the firmware and the libraries are from different builds, or for different SoCs
    confidence: possible
    applies: {host: board}
    because: each firmware has a fixed set of kernels, services and targets
    fixes:
      - use: use-one-sdk-release
  - summary: the application asks for the wrong core, or for something that was not built in
    confidence: possible
    because: SoCs differ in their cores, and a custom kernel must be registered on the core itself
    fixes:
      - action: >-
          check the target given to `vxSetNodeTarget`; for your own kernel, register it in that core's firmware and
          rebuild
        basis: inferred
examples:
  fires:
    - log: "[C7x_2 ]    20.100100 s:  VX_ZONE_ERROR:[ownTargetKernelInstanceAlloc:116] kernel com.ti.tidl has not been registered on this CPU"
      line: 1
      says: "`com.ti.tidl`"
  silent:
    - log: "  20.100100 s:  VX_ZONE_ERROR:[ownNodeKernelInit:591] Please be sure the target callbacks have been registered for this core"
