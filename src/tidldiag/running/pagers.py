"""Keeps a command, which sees a terminal, from waiting in a pager."""

from __future__ import annotations

from collections.abc import Mapping

_PAGER_VARIABLES = ("PAGER", "GIT_PAGER", "MANPAGER", "SYSTEMD_PAGER")
# For a command that starts one by name: leave at the end of the text, and do not ask about a plain terminal.
_LEAVE_AT_THE_END = {"LESS": "-EFRXd", "MORE": "-e"}


def without_pagers(environment: Mapping[str, str], is_attended: bool) -> dict[str, str]:
    """Even where somebody could press a key, a pager would put only the pages that were looked at in the log."""
    names = (*_PAGER_VARIABLES, *(name for name in environment if name.endswith("_PAGER")))
    return {**environment, **dict.fromkeys(names, "cat"), **({} if is_attended else _LEAVE_AT_THE_END)}
