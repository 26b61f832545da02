"""Finds the key that was meant by one that TIDL does not know."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Mapping

from tidldiag.core.events import Event
from tidldiag.evidence.settings.records import Setting, SettingSet
from tidldiag.evidence.settings.tables import OPTIONS, Option
from tidldiag.evidence.settings.values import collection_in, is_read_as_meant, value_meant, value_read

_PREFIX = r"^\s*(advanced?[_ ]?options?|object[_ ]?detection)[:._ ]+"  # It would make most keys look alike.
_LIKENESS = 0.8
_SHORTEST_PART = 7


def known_keys(reader: str) -> dict[str, Option]:
    """Return the keys that the importer, or else a runtime, reads. Compile and inference often share theirs."""
    readers = ("importer",) if reader == "importer" else ("compile", "inference", "both")
    return {key: row for key, row in OPTIONS().items() if row.for_ in readers}


def unknown_key(setting: Setting, settings: SettingSet) -> Iterator[Event]:
    """Yield an event unless the right key, with this value, would change nothing."""
    known = known_keys(settings.reader)
    inner = collection_in(setting.value)
    if isinstance(inner, dict) and inner:
        flat = {_meant(f"{setting.key}:{key}", known)[0] or _meant(str(key), known)[0]: inner[key] for key in inner}
        corrected = settings.written({key: str(value) for key, value in flat.items() if key})
        nearest = next(filter(None, flat), None)
        yield setting.place.event(
            "setting_unknown", key=setting.key, why="nested", nearest=nearest, corrected=corrected
        )
        return
    meant, why = _meant(setting.key, known)
    in_force = settings.by_key()[meant].value if meant in settings.by_key() else None
    value = _value_for(setting.value, known[meant]) if meant else setting.value
    if setting.key == "graph_optimization_level":
        meant, why = "", "session_option"
    elif meant and value_read(value or "", known[meant]) == value_read(in_force or "", known[meant]):
        return
    if setting.value.strip() not in ("", "None", "[]", "{}"):
        is_alike = not any(OPTIONS().get(key, Option()).has_own_values for key in (setting.key, meant))
        yield setting.place.event(
            "setting_unknown",
            key=setting.key,
            why=why,
            nearest=meant,
            default=known[meant].default if meant and in_force is None else None,
            corrected=settings.written({meant: value}) if meant and (is_alike or why != "other_reader") else None,
            is_importer=int(settings.reader == "importer"),
        )


def _value_for(text: str, row: Option) -> str | None:
    """Return the value that the right key needs, because a misspelt key often has a value that TIDL misreads too."""
    is_number = row.type in ("integer", "number", "digit") and not row.is_multiple and text.lower() not in row.words
    is_misread = is_number and text.strip() and not is_read_as_meant(text, row)
    meant = value_meant(text, row) if is_misread or collection_in(text) is not None else text
    return None if meant is None else str(meant)


def _meant(given: str, known: Mapping[str, Option]) -> tuple[str, str]:
    """Return the key that was meant, if any, and how the given one differs from it."""
    twins = [(key, row.option) for key, row in OPTIONS().items() if row.option]
    spellings = {
        _spelling(name): key for key, row in known.items() for name in (*row.partition[1:], *row.formerly, key)
    }
    sought = _spelling(given)
    if sought in spellings:
        meant = spellings[sought]
        is_prefix = re.sub(_PREFIX, "", given) == re.sub(_PREFIX, "", meant)
        return meant, "case" if given.lower() == meant.lower() else "prefix" if is_prefix else "spelling"
    for own, other in (*twins, *(twin[::-1] for twin in twins)):
        if own in known and _spelling(other) == sought:
            return own, "other_reader"
    near = difflib.get_close_matches(sought, spellings, 1, _LIKENESS)
    parts = [name for name in spellings if min(len(name), len(sought)) >= _SHORTEST_PART and sought in name]
    return next(((spellings[name], "spelling") for name in (*near, *parts)), ("", "unknown"))


def _spelling(key: str) -> str:
    return re.sub(r"[^a-z0-9]", "", re.sub(_PREFIX, "", key.lower()).removeprefix("m_"))
