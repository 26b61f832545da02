"""Artifacts: the folder that a compile wrote."""

import os

from tidldiag.evidence.kind import Kind, lazily

KIND = Kind(
    name="artifacts",
    claims=lambda given: given.stream is None and os.path.isdir(given.name),
    read=lazily(f"{__name__}.reader", "read"),
    reconcile=lazily(f"{__name__}.against_model", "compare_with_model"),
    parts_of=lazily(f"{__name__}.reader", "artifact_names"),
    after=("log", "machine", "sessions"),
)
