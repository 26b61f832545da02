summary: the board's SoC has no accelerator
title: this board's SoC is an AM62 or AM62P, which has no C7x, so TIDL cannot run on it
severity: error
when:
  board: {kind: board_not_covered, where: {soc: am62}}
causes:
  - summary: the SoC runs models on its Arm cores only
    confidence: certain
    because: TIDL needs the C7x, which AM62A has and AM62 and AM62P do not
    fixes:
      - use: use-cpu-provider
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am625-sk,ti,am625, [board 1]
        tidldiag-doctor: listed subject=identity [board 2]
      line: 2
  silent:
    - log: |
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am62a7-sk,ti,am62a7, [board 1]
        tidldiag-doctor: listed subject=identity [board 2]
