summary: "`doctor` cannot check a board with this SoC"
title: "`doctor` could not tell this board's SoC, so it did not check the C7x, the shared heap or the libraries"
title_if:
  - if: board.soc
    title: "`doctor` checks only boards with a C7x, and this board is an {{ ref.socs[board.soc].name }}"
severity: info
inconclusive: true
when:
  board: {kind: board_not_covered, where: {soc: {not: am62}}}
collect:
  - action: if `doctor` ran in a container, run it on the board itself, where it can read the device tree
    if: not board.soc
  - use: am57x-runtime-state
    if: board.soc
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=device-tree name=compatible value=- [board 1]
        tidldiag-doctor: listed subject=identity [board 2]
        tidldiag-doctor: end [board 3]
      line: 2
    - log: |
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am5728, [board 1]
        tidldiag-doctor: listed subject=identity [board 2]
        tidldiag-doctor: end [board 3]
      line: 2
      says: "AM57x"
  silent:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J722S [board 1]
        tidldiag-doctor: listed subject=identity [board 2]
