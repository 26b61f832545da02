# What the observer saw of a session. Its options are checked as settings.
session_ended:
  about: >-
    the `frames` that a session was run on, and the `calibration_frames` that its options ask for, perhaps by default.
    `is_over` is 1 if its process went on to another session, and `is_live` if it has just run here
  fields:
    {runtime: str, task: str, model: str, frames: int, calibration_frames: int, is_default: int, scale_type: int, is_over: int,
     is_live: int}
