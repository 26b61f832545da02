summary: ti-rpmsg-char does not know the SoC or one of its cores
title: ti-rpmsg-char does not know this SoC
title_if:
  - {if: asks_for_core, title: "the program asks for remote core {{ failure.index }}, which this SoC does not have"}
severity: error
when:
  failure: rpmsg_soc_differs
let:
  asks_for_core: failure.index or failure.index == 0
explains: [aftermath, runtime_fallout, gst_fallout, rpmsg_soc_differs]
causes:
  - summary: the program, or its `libtivision_apps.so`, was built for another SoC
    confidence: likely
    if: asks_for_core
    because: the list of cores is fixed when the program is built
    fixes:
      - action: build the program with `SOC` set to this board's SoC, and use the libraries of this board's SDK
        basis: inferred
  - summary: "`libti_rpmsg_char.so` is older than this SoC"
    confidence: likely
    if: not asks_for_core
    because: the library looks up `/sys/devices/soc0/family` in its own list of SoCs
    fixes:
      - action: use the `libti_rpmsg_char.so` of this board's SDK, also inside a container
        basis: inferred
examples:
  fires:
    - {log: "_rpmsg_char_find_rproc: SoC doesn't have rproc id 6", line: 1}
    - {log: "_rpmsg_char_find_soc_family: SoC device family match failed", line: 1}
  silent:
    - log: "_rpmsg_char_find_rproc: 64800000.dsp does not have any virtio devices!"
