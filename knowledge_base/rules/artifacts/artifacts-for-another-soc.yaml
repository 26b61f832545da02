summary: the artifacts were compiled for another SoC
title: the artifacts were compiled for {{ check.compiled_for }}, but are to run on {{ ref.socs[check.soc].name }}
about: |
  Each SoC has its own `tidl_tools`, which plan the network for that SoC's C7x and on-chip memory. TI's runtime has no
  check of the SoC, so a mismatch shows as a failed creation, a crash of the C7x or wrong results.
severity: error
remakes: artifacts
when:
  check: {kind: artifacts_soc_compared, where: {outcome: other}}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout, io_descriptor_refused, memory_plan_refused,
           on_chip_alloc_failed]
  - {kind: memory_record_failed, where: {space_number: [0, 1, 2]}}
causes:
  - summary: the model was compiled with the `tidl_tools` of another SoC
    confidence: certain
    because: the network file records its SoC, and TI says that a model compiled for one SoC cannot be used on another
    fixes:
      - {use: recompile-for-this-soc, if: "ref.socs[check.soc].c7x_cores"}
      - action: run the model without TIDL, because {{ ref.socs[check.soc].name }} has no C7x
        if: not ref.socs[check.soc].c7x_cores
        basis: inferred
examples:
  fires:
    - soc: am62a
      events:
        - kind: artifacts_soc_compared
          origin: artifacts
          location: subgraph_0_tidl_net.bin
          fields: {outcome: other, compiled_for: J721E, soc: am62a}
      location: subgraph_0_tidl_net.bin
      says: ["compiled for J721E, but are to run on AM62A", SOC=am62a]
    - soc: am62
      events:
        - {kind: artifacts_soc_compared, origin: artifacts, location: a_tidl_net.bin,
           fields: {outcome: other, compiled_for: AM62A, soc: am62}}
      location: a_tidl_net.bin
      says: has no C7x
  silent:
    - events: [{kind: artifacts_soc_compared, origin: artifacts, fields: {outcome: unsettled, soc: am62a}}]
