"""Works out which SDK releases a log fits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tidldiag.context.tables import FINGERPRINTS
from tidldiag.core.events import Event
from tidldiag.core.results import Fact
from tidldiag.knowledge.common_tables import SDKS
from tidldiag.knowledge.sdk_numbers import in_range, release_of, sort_key
from tidldiag.knowledge.tool_releases import lines_with_net_version, releases_with_io_size


def sdk_fact(events: list[Event]) -> Fact | None:
    for event in events:
        field = event.messages[-1].notes.get("sdk_in") if event.messages else None
        if field and (release := release_of(str(event.fields.get(field, "")))):
            return Fact((release,), "stated", event.source, event.line)
    local = [event for event in events if not event.is_remote]
    return _narrow(_clues(local)) or firmware_fact(events)


def firmware_fact(events: list[Event]) -> Fact | None:
    """A remote core's lines date its firmware, which need not match the libraries on Arm."""
    return _narrow(_clues([event for event in events if event.is_remote]))


def _narrow(clues: Iterable[tuple[Event, set[str]]]) -> Fact | None:
    """Intersect the clues, most reliable first, and pass over one that contradicts those before it."""
    fits: set[str] = set()
    decisive = None
    for event, releases in clues:
        narrower = fits & releases if fits else releases
        if narrower and narrower != fits:
            fits, decisive = narrower, event
    if decisive is None:
        return None
    return Fact(tuple(sorted(fits, key=sort_key)), "inferred", decisive.source, decisive.line)


def _clues(events: list[Event]) -> Iterator[tuple[Event, set[str]]]:
    sdks = SDKS()
    for event in events:
        if "expected_version" in event.fields:
            yield event, set(lines_with_net_version(event.fields["expected_version"]))
        elif event.kind == "io_descriptor_refused" and "expected" in event.fields:
            yield event, {release.line for release in releases_with_io_size(event.fields["expected"])}
    ranges = {event.note("sdk"): event for event in reversed(events)}
    for text, event in reversed(ranges.items()):
        if text:
            yield event, {release for release in sdks.releases if in_range(release, text)}
    for event in (event for event in events if "function" in event.fields):
        line = event.fields.get("source_line")
        for words, lines in FINGERPRINTS().get(str(event.fields["function"]), {}).items():
            if isinstance(line, int) and line in lines and words in " ".join(event.text.split()):
                yield event, set(lines[line].split())
    # Stock ONNX Runtime prints the same locations, and there they say nothing about an SDK.
    if any(event.origin in ("tidl", "openvx") for event in events):
        for event in events:
            if releases := sdks.onnxruntime_locations.get(str(event.fields.get("location"))):
                yield event, set(releases)
