summary: the memory that is shared with the remote cores cannot be opened
title: the application cannot map the remote cores' memory at {{ failure.address }}
title_if:
  - if: failure.kind == "dma_heap_unavailable"
    title: the application cannot open the DMA heap that it shares with the remote cores
severity: error
when:
  failure: [carve_out_not_mapped, dma_heap_unavailable]
explains: [aftermath, runtime_fallout, gst_fallout, dma_heap_unavailable]
causes:
  - summary: the device tree does not reserve the memory for Edge AI
    confidence: likely
    because: your own device tree may lack this memory, and setting `name_overlays` in `uEnv.txt` can drop the SDK's overlay
    evidence:
      - if: shared_heap_absent
        then: certain
        because: "`doctor` finds no `/dev/dma_heap/{{ shared_heap_absent.name }}`"
      - {if: shared_heap_present and failure.kind == "dma_heap_unavailable", then: excluded}
    fixes:
      - action: on AM62A, list the Edge AI overlay with your own overlays in `uEnv.txt`, and reboot
        snippet: name_overlays=ti/k3-am62a7-sk-edgeai.dtbo <your other overlays>
        language: text
        applies: {soc: am62a, sdk: ">=11.1"}
        if: host != "pc" and (soc == "am62a" or (not soc and "edgeai" in failure.heap))
        basis: documented
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/8cf0a77/source/devices/AM62AX/edgeai/faq.rst
      - {use: restore-edgeai-overlay, if: soc != "am62a"}
      - use: copy-reserved-memory
  - summary: the application is not allowed to open `/dev/mem` or `/dev/dma_heap`
    confidence: possible
    because: by default only root may open these device files, and a container does not see them
    evidence:
      - if: device_denied
        then: likely
        because: "`doctor` was not allowed to open `{{ device_denied.path or device_denied.name }}`"
    fixes:
      - use: run-as-root
collect:
  - use: doctor-on-board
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
    - log: "MEM: ERROR: Failed to initialize DMA HEAP [/dev/dma_heap/carveout_edgeai_shared-memories] !!!"
      line: 1
      says: "k3-am62a7-sk-edgeai.dtbo"
  silent:
    - log: "MEM: Initialized DMA HEAP (fd=23) !!!"
