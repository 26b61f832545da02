"""Finds the private values in a line of text."""

from __future__ import annotations

import re

from tidldiag.redaction import addresses, folders, machines, passwords, people
from tidldiag.redaction.finder import Private
from tidldiag.redaction.vocabulary import is_soc, listed

# Where two overlap, the earlier one wins.
_FINDERS = (*passwords.FINDERS, *people.FINDERS, *machines.FINDERS, *addresses.FINDERS, *folders.FINDERS)
_CUES = {cue: [n for n, finder in enumerate(_FINDERS) if cue in finder.cues] for f in _FINDERS for cue in f.cues}
_PLACEHOLDER = re.compile(r"(?:USER|HOST|EMAIL|IP|MAC|SERIAL|SECRET|TERM)_\d+")


def find_private(text: str) -> list[Private]:
    lowered = text.lower()
    found: list[Private] = []
    taken = bytearray(len(text))
    for number in sorted({number for cue in _CUES if cue in lowered for number in _CUES[cue]}):
        for private in _FINDERS[number].find(text):
            span = slice(private.start, private.end)
            if not any(taken[span]) and identifies(private.kind, text[span]):
                taken[span] = b"\1" * (private.end - private.start)
                found.append(private)
    return sorted(found, key=lambda private: private.start)


def identifies(kind: str, value: str) -> bool:
    """Tell whether a value says whose log this is, as `root` or the name of one of TI's boards does not."""
    if _PLACEHOLDER.fullmatch(value):
        return False
    if kind == "user":
        return value not in listed("shared_users") and not is_soc(value)
    if kind == "host":
        is_platform = listed("platforms").issuperset(value.lower().split("-"))
        return not (is_platform or machines.is_public(value) or is_soc(value) or re.fullmatch(r"[\d.]+", value))
    return True
