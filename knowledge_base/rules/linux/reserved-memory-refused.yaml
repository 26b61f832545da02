summary: Linux cannot reserve a region of the device tree's memory map
title: Linux could not reserve {{ region }} of the device tree
title_if:
  - {if: failure.other_region, title: "the regions `{{ failure.region }}` and `{{ failure.other_region }}` of the device tree overlap"}
  - {if: failure.problem == "heap", title: Linux could not create the heap that it shares with the remote cores}
severity: error
severity_if: {info: failure.role not in failing_roles or (failure.region and failure.role == "unknown")}
when:
  failure: [reserved_memory_refused, reserved_memory_overlaps]
also:
  regions: {kind: reserved_memory_refused, where: {problem: overlap}, cite: false}
let:
  region: failure.region and "the region `" ~ failure.region ~ "`" or "a memory region"
if: (failure.kind == "reserved_memory_refused" or not regions) and (failure.role != "unknown" or may_be_ti_board)
explains:
  - {kind: [core_start_fault, aftermath, runtime_fallout, gst_fallout, dma_heap_unavailable, rpmsg_endpoint_missing]}
  - {kind: reserved_memory_refused, where: {problem: heap}}
causes:
  - summary: two memory maps are mixed, or a region was enlarged without moving the next one
    confidence: likely
    if: failure.problem == "overlap"
    because: the Edge AI overlay disables the base device tree's regions, and brings its own
    fixes:
      - action: >-
          in the device tree, disable the old region or move one of the two. The addresses must stay those of the
          firmware's memory map
        basis: inferred
  - summary: the region's node under `reserved-memory` is written wrongly
    confidence: likely
    if: failure.problem == "property"
    because: on these SoCs an address and a size take two cells each, and a DMA pool needs `no-map`
    fixes:
      - action: in the device tree, write the region with two cells for its address and two for its size
        snippet: reg = <0x00 0xADDRESS 0x00 0xSIZE>;
        language: text
        basis: inferred
  - summary: the region lies outside this board's RAM, or on memory that is already in use
    confidence: likely
    if: failure.problem == "taken"
    because: TI's memory maps are for TI's own boards, which may have more RAM than yours
    fixes:
      - action: >-
          move the region into free RAM in the SDK's memory map (`gen_linker_mem_map.py`), then rebuild the firmware and
          the device tree together
        basis: inferred
  - summary: the device tree has more regions than the kernel has room for
    confidence: likely
    if: failure.problem == "many"
    because: the kernel keeps the regions in a table of a fixed size
    fixes:
      - action: remove the regions of cores that you do not use from the device tree, or use the SDK's kernel
        basis: inferred
  - summary: the heap's region in the device tree is not aligned, or has a wrong size
    confidence: likely
    if: failure.problem == "heap"
    because: the driver needs an address and a size that are multiples of the page size
    fixes:
      - action: in the device tree, align the address and the size of the `dma-heap-carveout` region to 64 KB
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: |
        [    0.000000] OF: reserved mem: OVERLAP DETECTED!
        [    0.000000] c71-memory@a8100000 (0x00000000a8100000--0x00000000a9000000) overlaps with my-pool@a8800000 (0x00000000a8800000--0x00000000aa000000)
      line: 2
      says: "error: the regions `c71-memory@a8100000` and `my-pool@a8800000`"
    - {log: "[    0.000000] OF: fdt: Reserved memory: invalid reg property in 'c71-memory@a8100000', skipping node.", line: 1}
    - log: "[    0.000000] OF: fdt: Reserved memory: failed to reserve memory for node 'edgeai_shared-memories': base 0x00000000a3000000, size 172 MiB"
      line: 1
      says: "error: Linux could not reserve"
    - {log: "[    0.000000] OF: reserved mem: not enough space for all defined regions.", line: 1}
    - {log: "[    0.000000] Carveout Heap: incorrect alignment of region", line: 1}
  silent:
    - log: "[    0.000000] OF: reserved mem: initialized node c71-memory@a8100000, compatible id shared-dma-pool"
    - log: "[    0.412000] Carveout Heap: Exported 172 MiB at 0x00000000a3000000"
