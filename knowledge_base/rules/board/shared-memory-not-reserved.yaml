summary: the memory shared with the remote cores cannot be opened
title: >-
  {% if failure.kind == "dma_heap_unavailable" %}the shared DMA heap cannot be opened
  {% else %}the remote cores' memory at {{ failure.address }} cannot be mapped{% endif %}
severity: error
when:
  failure: [carve_out_not_mapped, dma_heap_unavailable]
explains: [aftermath, runtime_fallout, gst_fallout, dma_heap_unavailable]
causes:
  - summary: the device tree does not reserve the Edge AI memory
    confidence: likely
    because: a device tree of your own may lack it, and setting `name_overlays` in `uEnv.txt` can drop the SDK's overlay
    fixes:
      - action: put the Edge AI overlay back before your own in `uEnv.txt`, and reboot
        snippet: name_overlays=ti/k3-am62a7-sk-edgeai.dtbo <your other overlays>
        language: text
        applies: {soc: am62a, sdk: ">=11.1"}
        basis: documented
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/a34a7d9/source/devices/AM62AX/edgeai/faq.rst
      - {use: restore-edgeai-overlay, if: soc != "am62a"}
      - action: with your own device tree, copy the SDK's `reserved-memory` nodes, the shared DMA heap among them
        basis: inferred
  - summary: the process may not open `/dev/mem` or `/dev/dma_heap`
    confidence: possible
    because: only root can by default, and a container does not see them
    fixes:
      - use: run-as-root
collect:
  - action: see whether the heap exists, and who may open it
    snippet: ls -l /dev/dma_heap /dev/mem
examples:
  fires:
    - log: "APP_LOG: ERROR: Unable to map memory @ 0xb0000000 of size 262144 bytes !!!"
      line: 1
      says: [name_overlays, "0xb0000000"]
    - log: "MEM: ERROR: Failed to initialize DMA HEAP [/dev/dma_heap/carveout_vision_apps_shared-memories] !!!"
      soc: j722s
      line: 1
      omits: am62a7
    - log: "MEM: ERROR: Failed to initialize DMA HEAP [/dev/dma_heap/carveout_edgeai_shared-memories] !!!"
      soc: am62a
      sdk: "9.2"
      line: 1
      omits: dtbo
  silent:
    - log: "MEM: Initialized DMA HEAP (fd=23) !!!"
