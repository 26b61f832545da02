"""Holds the tools that `doctor` found on a PC against the board, or against `--sdk` and `--soc`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tidldiag.context.derived import derive
from tidldiag.context.run import RunLog
from tidldiag.context.target import expected_net_version, target_of, target_soc
from tidldiag.core.events import Event
from tidldiag.core.results import Fact
from tidldiag.knowledge.fitting_releases import Summary, summary_of
from tidldiag.knowledge.tool_releases import family_of, releases_for


def compare_tools_with_target(run: RunLog, given: Mapping[str, Fact]) -> None:
    for tools in run.of_kind("host_described")[:1]:
        after = run.events.index(tools) + 1
        run.events[after:after] = list(_differences(run, tools, given))


def _differences(run: RunLog, tools: Event, given: Mapping[str, Fact]) -> Iterator[Event]:
    has_board = bool(run.of_kind("board_described"))
    has_board_log = run.fact("host") == "board"
    if (has_board or has_board_log or "soc" in given) and (soc := target_soc(run)):
        own = str(tools.fields.get("soc", ""))
        if not own and (has_board or "soc" in given):
            yield derive("tools_not_compared", tools, role="host", what="soc")
        elif own and family_of(own) != family_of(soc):
            yield derive("tools_differ_from_board", tools, role="host", what="soc", tools=own, board=soc)
    if has_board or "sdk" in given:
        tag, target = str(tools.fields.get("tools", "")), target_of(run)
        fits = _release_fits(tag, target, expected_net_version(run)) if tag else None
        if fits is None:
            yield derive("tools_not_compared", tools, role="host", what="sdk")
        elif not fits:
            board = target["name"] or f"network version {expected_net_version(run)}"
            yield derive("tools_differ_from_board", tools, role="host", what="sdk", tools=tag, board=board)


def _release_fits(tag: str, target: Summary, expected: str | None) -> bool | None:
    """Return None where the evidence cannot tell."""
    own = summary_of([tag], None)
    words = [word for release in releases_for(tag) for word in release.net_versions]
    if expected in words or tag == target["tag"]:
        return True
    if target["lines"] and own["lines"][0] not in target["lines"]:
        return False
    if any(release.is_patch for release in releases_for(tag)):  # It may be told to compile for the stock firmware.
        return None
    if (expected and words) or (own["sdks"] and target["sdks"] and set(own["sdks"]).isdisjoint(target["sdks"])):
        return False
    return True if len(own["sdks"]) == 1 and own["sdks"] == target["sdks"] else None
