"""Prepares a run's errors for the rules that answer when no rule knows the message."""

from __future__ import annotations

from itertools import islice

from tidldiag.context.errors.endings import add_endings
from tidldiag.context.errors.likeness import KnownWordings
from tidldiag.context.errors.standing import Standing, names_tidl
from tidldiag.context.errors.statements import describe
from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.resources import GRAMMARS

_DESCRIBED = 200  # From each end of a run.
_COMPARED = 20


def weigh_errors(runs: list[RunLog], knowledge: Knowledge) -> None:
    table = knowledge.tables["unknown_errors"]
    known: KnownWordings | None = None
    for run in runs:
        add_endings(run)
        lines = [event for event in run.events if event.level == "error" or event.kind == "complaint"]
        involves_tidl = _involves_tidl(run, knowledge.tables["ti_scripts"]) or any(
            event.kind in table["own"] or names_tidl(event, table) for event in lines[-_DESCRIBED:]
        )
        lines = [event for event in lines if (involves_tidl or event.origin != "other") and _is_built_in(event)]
        for event in dict.fromkeys([*lines[:_DESCRIBED], *lines[-_DESCRIBED:]]):
            describe(event, run, knowledge.tables)
        for event in islice(filter(_is_unknown, lines), _COMPARED):
            known = known or KnownWordings(knowledge.grammar.messages, table)
            event.likeness = known.closest(event, run)
        Standing(run, table, involves_tidl).judge()


def _is_built_in(event: Event) -> bool:
    """A message from a pack's own grammar is that pack's to answer, and advice about TIDL would not fit it."""
    return not event.messages or event.messages[-1].file.startswith(str(GRAMMARS))


def _is_unknown(event: Event) -> bool:
    may_matter = event.fields.get("sign") not in ("background", "hint")
    return may_matter and "statement" in event.fields and (event.has_flag("envelope") or event.has_flag("fallback"))


def _involves_tidl(run: RunLog, ti_names: list[str]) -> bool:
    """TIDL, OpenVX or one of TI's scripts printed something, or a traceback or a command names TI's code."""
    is_own = any(event.origin in ("tidl", "openvx") or event.is_in_group("ti_script") for event in run.events)
    places = [str(frame.fields.get("file")) for frame in run.of_kind("traceback_frame")]
    text = " ".join([*places, *(command.text for command in run.of_kind("command"))]).lower().replace("tidldiag", "")
    return is_own or any(name in text for name in ti_names)
