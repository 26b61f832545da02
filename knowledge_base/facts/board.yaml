# Named facts about the board and its runtime.
board_was_inspected:
  about: the output of `tidldiag doctor` was given
  any: {origin: machine}
