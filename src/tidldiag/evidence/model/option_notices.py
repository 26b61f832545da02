"""Says which of the given options the prediction cannot use."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Mapping

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.target import target_of
from tidldiag.knowledge.reference import reference

_LIKENESS = 0.85
_ADVANCED = r"^advanced?_options?[:._]"  # Many keys start so, which would make them all look alike.


def refused_in_log(options: Mapping[str, object]) -> str | None:
    """Return a notice if a log echoed options that TIDL refuses. That is a failure to diagnose, and no wrong call."""
    table = reference()["partitioning"]
    echoed = {name for _, *names in table["options"].values() for name in names}
    target_of(None, None, {key: value for key, value in options.items() if key not in echoed})
    try:
        target_of(None, None, options)
    except UsageError as error:
        return str(table["notices"]["refused-options"].format(why=error))
    return None


def misspelt(options: Mapping[str, object]) -> Iterator[str]:
    """Most options do not change a partition, so only a near miss of one that does is pointed out."""
    table = reference()["partitioning"]
    known = {key for keys in table["options"].values() for key in keys}
    spellings = {
        form: key
        for key, *_ in table["options"].values()
        for form in (re.sub(_ADVANCED, "", key), key.rpartition(":")[2])
    }
    for given in sorted(options.keys() - known):
        sought = re.sub(_ADVANCED, "", given.lower())
        for near in difflib.get_close_matches(sought, spellings, 1, _LIKENESS):
            yield table["notices"]["misspelt-option"].format(given=given, key=spellings[near])
