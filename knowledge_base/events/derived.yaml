# Events that no single line states. Each cites the line that it was worked out from.
offload:
  about: the run's partition
  fields: {offloaded: int, total: int, on_arm: int, percent: float, subgraphs: int}
memory_shortfall:
  about: a board's memory records exceed the default of its SoC
  fields: {space: str, attribute: str, needed_mb: float, capacity_mb: float, short_mb: float}
replayed_error:
  about: an error of a remote core from before this run
  fields: {core: str, original: str}
run_end:
  about: the end of the run, which the end of the log (`end`), a `command` or another `run` follows
  fields: {followed_by: str, last_kind: str}
