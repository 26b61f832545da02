"""Layer traces: the output of each layer, as TIDL writes it with `debug_level` 3 or 4, and the input of that run."""

import os
import re

from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input, Kind, lazily

# The fields after the id are the batch, two further axes and the channels. Older releases write fewer of them.
TRACE_NAME = (
    r"(?:C7x_(?P<core>\d+)_)?(?P<prefix>(?!\.).*?)(?P<id>\d{4})(?P<axes>(?:_\d{4,9}){4}|(?:_\d{4,9}){1,2})"
    r"_(?P<width>\d{1,9})x(?P<height>\d{1,9})(?P<ending>\.y|_float\.bin)"
)
ARRAY_ENDINGS = (".npy", ".npz")


def trace_names(folder: str | os.PathLike[str]) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder) if _is_trace(name))
    except OSError:
        return []


def traces_beside_artifacts(incident: Incident) -> str | None:
    """Return a folder of traces inside the folder that was given as artifacts, as with `tidldiag .`."""
    given = [source.name for source in incident.sources if source.sort == "artifacts" and os.path.isdir(source.name)]
    inner = (os.path.join(folder, name) for folder in given for name in sorted(os.listdir(folder)))
    # A compile leaves traces of its calibration in `tempDir`.
    return next((path for path in inner if not path.endswith("tempDir") and trace_names(path)), None)


def _is_trace(name: str) -> bool:
    return name.endswith((".y", "_float.bin")) and bool(re.fullmatch(TRACE_NAME, name))


def _claims(given: Input) -> bool:
    if given.stream is not None:
        return False
    if not os.path.isdir(given.name):
        return given.name.lower().endswith(ARRAY_ENDINGS) or _is_trace(os.path.basename(given.name))
    return bool(trace_names(given.name))


KIND = Kind(
    name="traces",
    claims=_claims,
    read=lazily(f"{__name__}.reader", "read"),
    after=("artifacts", "model"),
    most_inputs=None,
    is_present=lambda incident: traces_beside_artifacts(incident) is not None,
    parts_of=trace_names,
)
