# Events that no single line states. Each cites the line that it was worked out from.
offload:
  about: the run's partition
  fields: {offloaded: int, total: int, on_arm: int, percent: float, subgraphs: int}
memory_shortfall:
  about: a board's memory records exceed the default of its SoC
  fields: {space: str, attribute: str, needed_mb: float, capacity_mb: float, short_mb: float}
time_split:
  about: how the time of a frame divides; without `copy_ms`, `arm_ms` includes the copies
  fields: {total_ms: float, c7x_ms: float, copy_ms: float, arm_ms: float}
replayed_error:
  about: an error of a remote core from before this run
  fields: {core: str, original: str}
run_end:
  about: the end of the run, which the end of the log (`end`), a `command` or another `run` follows
  fields: {followed_by: str, last_kind: str}
step_finished:
  about: a step of the table `work-steps` that was seen to end, and how many `times` it began in this run
  fields: {step: str, times: int}
step_unfinished:
  about: >-
    a step that began and did not end, with its `name` in words; the innermost comes first. `done` of `total` ended. If
    it `stops`, the line is the last that TIDL printed, and otherwise the step's beginning. It `compiles` if it is part
    of a compile, and has `exited` if an exit status of 0 follows. `model`, `path` and `subgraph` name the work
  fields: {step: str, name: str, done: int, total: int, stops: int, compiles: int, exited: int, model: str, path: str,
           subgraph: str}
any_event:
  about: not a kind, but the fields that an event of any kind may have
  fields:
    core: str       # The remote core that printed it.
    pass: str       # `float` or `fixed`, once a compile has reached either.
    printer: str    # For an error that no grammar rule knows: who printed it, as reference/unknown-errors.yaml names them;
    statement: str  # what it states, its family, and what it names.
    family: str
    subject: str
    phrases: str    # Those of the texts that rules ask for with `contains` which the line holds.
    ignored: int    # 1 for an exception that Python reported and then ignored.
