summary: the C7x cannot set up its DMA channels
title: the C7x could not set up its DMA channels
severity: error
tells: symptom
when:
  failure: c7x_dma_refused
explains: [aftermath, network_fallout, gst_fallout, c7x_dma_refused]
causes:
  - summary: another model, or a program that was killed, still holds the channels
    if: not failure.is_routing
    confidence: possible
    because: a TVM model with `c7x_codegen=1` fails in this way after one with `c7x_codegen=0`
    fixes:
      - action: reboot the board, and run this model alone. With TVM, load the models that have `c7x_codegen=1` first
        applies: {host: board}
        basis: inferred
  - summary: the channel's events are routed to another C7x than the one that runs the model
    if: failure.is_routing
    confidence: possible
    because: TI has seen this with the DMA code that TVM generates for J784S4, on SDK 9.1 to 10.0
    fixes:
      - action: run the model on the first C7x. With TVM, set `c7x_codegen` to 0, which keeps the other layers on Arm
        basis: inferred
collect:
  - use: board-versions
  - use: c7x-log
examples:
  fires:
    - {log: "[C7x_1 ]    91.100200 s: TIDL_initDmaUtils returned Error Code for handle: b2028000", line: 1, says: c7x_codegen=1}
    - {log: "[C7x_2 ]    91.100200 s: This core (17) is different than CLEC RTMAP CPU (16) programming for channel 4", line: 1}
  silent:
    - log: "[C7x_1 ]    11.100200 s: UDMA: Init ... Done !!!"
