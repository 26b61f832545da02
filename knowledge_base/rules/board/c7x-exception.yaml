summary: the C7x crashed with an exception
title: the C7x crashed with an exception
title_if:
  - if: inside and layer_type
    title: the C7x crashed in layer {{ layer.layer }} ({{ layer_type }})
  - if: inside
    title: the C7x crashed in layer {{ layer.layer }}
  - if: fault
    title: "the C7x crashed and reported `{{ fault.fault }}`"
about: |
  The C7x prints its registers, then the address and kind of the exception; the last part may be missing. It answers
  nothing afterwards, so the application hangs, and so does every later one until the board is rebooted.
severity: error
tells: symptom
when:
  dump:
    - {kind: c7x_dump, origin: openvx}
    - {kind: c7x_dump, where: {core: {starts_with: C7x}}}
also:
  fault: c7x_fault
  layer: {kind: [layer_started, layer_initialised, layer_sized], before: dump}
  done: {kind: [layer_finished, subgraph_invoked, subgraph_created, network_initialised], after: layer, cite: false}
let:
  inside: layer and not done
  layer_type: layer and ref.layer_types[layer.layer_type]
explains: [aftermath, runtime_fallout, gst_fallout, run_timed_out]
causes:
  - summary: TIDL's C7x code for one layer crashes with that layer's shape or parameters
    confidence: possible
    because: host emulation uses other code for each layer, so a model that runs on the PC can still crash the C7x
    evidence:
      - if: inside
        then: likely
        because: "layer {{ layer.layer }} starts on line {{ layer.line }} and never ends"
      - {if: inside and fault, because: "the C7x reported `{{ fault.fault }}`"}
    fixes:
      - action: reboot the board first, because the C7x does not restart after a crash, so every model now hangs
        if: host != "pc"
        basis: inferred
      - {use: look-up-layer, if: inside}
      - use: find-the-layer
      - {use: keep-that-node-on-arm, if: not done}
  - summary: the artifacts are for another SoC or patch release, or their compile had errors
    confidence: possible
    because: the C7x uses the memory addresses that the compile planned, and does not check them
    fixes:
      - {use: recompile-for-this-soc, if: not artifacts_fit}
      - use: check-compile-log
  - summary: a custom kernel or a changed memory map gives the C7x a wrong address
    confidence: possible
    because: this is the cause if TI's own models crash too, or if no model was running
    fixes:
      - action: >-
          look up the address after `Exception at` in the firmware's map file, and check that the device tree and the
          firmware were built from the same memory map
        basis: inferred
collect:
  - {use: give-the-artifacts, if: not inside}
examples:
  fires:
    - log: |
        [C7x_1 ]   140.220010 s: Core 0 Alg Process for Layer # -   18, layer type 21
        [C7x_1 ]   140.221300 s: VB0[0]=0x0000000000000000
        [C7x_1 ]   140.221320 s: VB0[1]=0x00000000b2400180
        [C7x_1 ]   140.229100 s: Exception at 0x00000000b25c41a0
        [C7x_1 ]   140.229160 s:   Page fault exception:
      line: 2
      says: [Page fault exception, layer 18 (Resize), reboot]
    - log: "[C7x_2 ]   140.221300 s: CUCR0[3]=0x0000000000000000"
      line: 1
    - log: |
        [C7x_1 ]   140.229100 s: Exception at 0x00000000b25c41a0
        [C7x_1 ]   140.229160 s:   MMA exception
      line: 1
      says: "reported `MMA exception`"
  silent:
    - log: "Exception at 0x00007ff6a1b2c3d4: access violation"
    - log: |
        Exception at 0x80a1c2d4
        Internal exception:
        Resource conflict exception
