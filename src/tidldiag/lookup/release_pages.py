"""The pages for a SoC and for an SDK or tools tag, from the reference tables."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from tidldiag.core.errors import UsageError
from tidldiag.knowledge.common_tables import SOCS, Soc, soc_in
from tidldiag.knowledge.sdk_numbers import LEGACY, in_range, release_of
from tidldiag.knowledge.tool_releases import (
    Release,
    exact_version,
    is_newer_than_table,
    releases,
    releases_for,
)
from tidldiag.lookup.question import Question
from tidldiag.lookup.tables import LOOKUP
from tidldiag.rendering.terminal_text import TerminalText

_KB_IN_MB = 1024
_Rows = Iterator[tuple[str, str]]


def soc_page(question: Question) -> TerminalText | None:
    soc = soc_in(question.text) if question.text.isalnum() else None
    if soc is None:
        return None
    entry, notes = SOCS()[soc], LOOKUP().notes
    page = TerminalText(question.width)
    page.line((entry.name, "bold"))
    page.gap()
    if not entry.c7x_cores:
        page.paragraph(notes["legacy" if entry.legacy else "no_c7x"])
        return page
    _add_rows(page, _soc_rows(entry))
    if entry.capacity_kb:
        page.gap()
        page.table(("memory of each C7x", "use", "size"), _memory_rows(entry.capacity_kb))
        page.paragraph(notes["memory"], style="dim")
    page.gap()
    if entry.like or entry.unlisted:
        page.paragraph(notes["tools_in_wheel" if entry.tools_in_wheel else "unlisted"])
        return page
    since = f">={LOOKUP().first_sdk.get(soc, releases()[0].line)}"
    own = [one for one in releases() if one.is_for(soc) and not one.is_patch and in_range(one.line, since)]
    rows = [(one.sdk, one.tag, one.python, one.onnxruntime, one.opset) for one in own]
    page.table(("SDK", "tools tag", "Python", "ONNX Runtime", "opset"), rows)
    page.paragraph(notes["releases"], style="dim")
    return page


def release_page(question: Question) -> TerminalText | None:
    line = release_of(question.text) if re.match(r"v?(?!0?[1-4]\.)\d", question.text) else None
    if line is None:
        return None
    version, notes = exact_version(question.text), LOOKUP().notes
    page = TerminalText(question.width)
    if line == LEGACY:
        page.paragraph(notes["legacy"], (f"SDK {question.text}: ", "bold"))
        return page
    fitting = releases_for(version)
    if not fitting and not is_newer_than_table(version):
        known = ", ".join(dict.fromkeys(release.sdk for release in releases()))
        raise UsageError(f"tidldiag has no details of SDK {question.text}; it knows {known}")
    if is_newer_than_table(version):
        page.paragraph(notes["newer"], (f"{question.text}: ", "bold"))
        fitting = [releases()[-1]]
    soc = question.facts()["soc"].values[0] if "soc" in question.facts() else None
    for release in [one for one in fitting if one.is_for(soc)] or fitting:
        page.gap()
        page.paragraph(_heading(release), style="bold")
        _add_rows(page, _release_rows(release, soc))
    page.gap()
    page.paragraph(notes["release"], style="dim")
    return page


def _back_ported_to(tag: str) -> list[str]:
    return list(dict.fromkeys(one.sdk + _soc_limit(one, tag) for one in releases() if tag in one.back_ports))


def _soc_limit(release: Release, back_port: str) -> str:
    socs = release.back_port_socs.get(back_port)
    return f" (only on {' or '.join(socs).upper()})" if socs else ""


def _heading(release: Release) -> str:
    if sdks := _back_ported_to(release.tag):
        return f"tools {release.tag}: a back-port of SDK {release.sdk}'s tools to SDK {', '.join(sdks)}"
    is_default = any(one.tag == release.tag and not one.is_patch for one in releases())
    return f"tools {release.tag}: {'the default' if is_default else 'another release'} for SDK {release.sdk}"


def _soc_rows(entry: Soc) -> _Rows:
    yield "C7x cores for TIDL", str(entry.c7x_cores)
    yield "MSMC memory", "yes" if entry.has_msmc else "none"
    if entry.shared_ddr_mb:
        yield "DDR shared with Arm", f"{entry.shared_ddr_mb} MB"
    if entry.like and not entry.unlisted:
        yield "tools", f"those of {SOCS()[entry.like].name}"
    if entry.tools_soc:
        yield "on the PC", f"export SOC={entry.tools_soc}"
    if entry.board_soc:
        yield "on the board", f"export SOC={entry.board_soc}"


def _memory_rows(capacities: Mapping[str, Mapping[str, int]]) -> Iterator[tuple[str, str, str]]:
    for space, uses in capacities.items():
        for use, size in uses.items():
            yield space, use.lower(), f"{size:,} KB" if size % _KB_IN_MB else f"{size // _KB_IN_MB} MB"


def _release_rows(release: Release, soc: str | None) -> _Rows:
    yield "Python on the PC", release.python
    if release.takes_device:
        yield "before the set-up script", "export DEVICE=j7"
    yield "ONNX Runtime", release.onnxruntime
    yield "ONNX models", f"TI validates up to opset {release.opset} and IR version {release.ir}"
    if _back_ported_to(release.tag):  # The rest of the row is about the SDK that it came from.
        return
    optional = {
        "only for": _soc_names(release.only),
        "not for": _soc_names(release.not_for),
        "network version": ", ".join(release.net_versions),
        "patch tags": ", ".join(tag for tag in release.same_as if tag != release.tag and not _back_ported_to(tag)),
        "back-ports to this SDK": ", ".join(tag + _soc_limit(release, tag) for tag in release.back_ports_for(soc)),
    }
    yield from ((label, text) for label, text in optional.items() if text)


def _soc_names(socs: Sequence[str]) -> str:
    return ", ".join(SOCS()[soc].name for soc in socs)


def _add_rows(page: TerminalText, rows: _Rows) -> None:
    for label, text in rows:
        page.paragraph(text, (f"{label}: ", "bold"), indent=2)
