"""Sums up the releases that fit a run, in the form in which rules use them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict, TypeVar

from tidldiag.core.results import Fact
from tidldiag.knowledge.sdk_numbers import LEGACY, release_of
from tidldiag.knowledge.tool_releases import (
    Release,
    core_slots,
    exact_version,
    is_newer_than_table,
    is_tag,
    lines_of,
    lines_with_net_version,
    releases,
    releases_for,
)

_Value = TypeVar("_Value")


class Summary(TypedDict):
    """What holds for every release that fits. Whatever they disagree on, or the table lacks, is None or empty."""

    name: str | None
    lines: list[str]
    sdks: list[str]
    tag: str | None
    choices: list[str]
    back_ports: list[str]
    onnxruntime: str | None
    opset: int | None
    ir: int | None
    python: str | None
    net_versions: list[str]
    io_sizes: list[int]


def versions_in(facts: Mapping[str, Fact]) -> tuple[str, ...]:
    """Return the run's SDK as exactly as it is known. What the user says outranks the tools' own banner."""
    lines = facts["sdk"].values if "sdk" in facts else ()
    for name in ("sdk_version", "tools"):
        if name in facts and (release_of(facts[name].values[0]),) == lines and _is_of_same_machine(facts, name):
            return (exact_version(facts[name].values[0]),)
    return lines


def _is_of_same_machine(facts: Mapping[str, Fact], name: str) -> bool:
    return facts[name].about != "pc" or facts["sdk"].about == "pc"


def release_in(facts: Mapping[str, Fact]) -> Summary:
    return summary_of(versions_in(facts), facts["soc"].values[0] if "soc" in facts else None)


def summary_of(versions: Sequence[str], soc: str | None) -> Summary:
    found = [releases_for(version) for version in versions]
    fitting = [release for some in found for release in some] if all(found) else []
    is_one_tag = len(versions) == 1 and is_tag(versions[0])
    summary = describe(fitting, None if is_one_tag else soc)
    if is_one_tag:
        summary["tag"], summary["choices"] = versions[0], [f"`{versions[0]}`"]
    if versions and LEGACY not in versions:
        summary["name"] = f"tools {versions[0]}" if is_one_tag else sdk_name(versions)
        summary["lines"] = list(dict.fromkeys(filter(None, map(release_of, versions))))
    if versions and all(map(is_newer_than_table, versions)):
        summary["opset"], summary["ir"] = releases()[-1].opset, releases()[-1].ir
    summary["io_sizes"] = _io_sizes(_for_soc(fitting, soc), soc)
    return summary


def describe(fitting: Sequence[Release], soc: str | None) -> Summary:
    own = [release for release in fitting if release.is_for(soc)]
    offered = [release for release in own if not release.is_patch] or own
    fitting = _for_soc(fitting, soc)
    stock = [release for release in fitting if not release.is_patch] or fitting
    words = [(*release.net_versions, *release.early_net_versions) for release in stock]
    return Summary(
        name=sdk_name([release.sdk for release in fitting]) if fitting else None,
        lines=lines_of(fitting),
        sdks=list(dict.fromkeys(release.sdk for release in fitting)),
        tag=_agreed(release.tag for release in offered),
        choices=[_choice(release) for release in offered],
        back_ports=list(dict.fromkeys(tag for release in offered for tag in release.back_ports_for(soc))),
        onnxruntime=_agreed(release.onnxruntime for release in fitting),
        opset=min((release.opset for release in fitting), default=None),
        ir=min((release.ir for release in fitting), default=None),
        python=_agreed(release.python for release in fitting),
        net_versions=sorted({word for some in words for word in some}) if all(words) else [],
        io_sizes=_io_sizes(fitting, soc),
    )


def released_keys() -> dict[str, Any]:
    """Return `lines` and `network_versions`, which rule packs look up in `ref.sdks`."""
    lines: dict[str, Any] = {}
    for release in releases():
        row = {key: getattr(release, key) for key in ("tag", "onnxruntime", "opset", "ir", "python")}
        lines.setdefault(release.line, row | ({"not_for": list(release.not_for)} if release.not_for else {}))
    words = [word for release in releases() for word in release.net_versions]
    return {"lines": lines, "network_versions": {word: lines_with_net_version(word) for word in words}}


def _for_soc(fitting: Sequence[Release], soc: str | None) -> Sequence[Release]:
    """Other vendors build SDKs for SoCs that TI's table leaves out, from the same releases."""
    return [release for release in fitting if release.is_for(soc)] or fitting


def _io_sizes(fitting: Sequence[Release], soc: str | None) -> list[int]:
    cores = [core_slots(soc)] if soc else []
    sizes = [release.io_bytes.get(count) for release in fitting for count in cores or release.io_bytes or [0]]
    return sorted(set(filter(None, sizes))) if all(sizes) else []


def _choice(release: Release) -> str:
    has_rival = any(
        other.sdk == release.sdk and not other.is_patch and other.tag != release.tag for other in releases()
    )
    place = f" on {' or '.join(release.only).upper()}" if release.only and has_rival else ""
    return f"`{release.tag}` for SDK {release.sdk}{place}"


def sdk_name(versions: Iterable[str]) -> str:
    names = list(dict.fromkeys(versions))
    return f"SDK {names[0]} to {names[-1]}" if len(names) > 2 else f"SDK {' or '.join(names)}"


def _agreed(values: Iterable[_Value]) -> _Value | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
