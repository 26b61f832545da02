"""Looks up releases of TI's tools in the reference table `releases`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from tidldiag.knowledge.common_tables import SOCS
from tidldiag.knowledge.sdk_numbers import LEGACY, release_of
from tidldiag.knowledge.tables import Table


@dataclass(frozen=True)
class Release:
    """One row of the table, which explains the fields."""

    sdk: str
    onnxruntime: str
    opset: int
    ir: int
    python: str
    tag: str = ""  # The row's key.
    only: tuple[str, ...] = ()
    not_for: tuple[str, ...] = ()
    is_patch: bool = False
    same_as: tuple[str, ...] = ()
    back_ports: tuple[str, ...] = ()
    back_port_socs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    takes_device: bool = False
    net_versions: tuple[str, ...] = ()
    early_net_versions: tuple[str, ...] = ()
    io_bytes: Mapping[int, int] = field(default_factory=dict)

    @property
    def line(self) -> str:
        return ".".join(self.sdk.split(".")[:2])

    def is_for(self, soc: str | None) -> bool:
        if not soc:
            return True
        family = family_of(soc)
        return not SOCS()[soc].unlisted and family not in self.not_for and family in (self.only or [family])

    def back_ports_for(self, soc: str | None) -> list[str]:
        """Return the back-ports to this SDK, less those that are only for other SoCs."""
        return [tag for tag in self.back_ports if not soc or soc in self.back_port_socs.get(tag, [soc])]


RELEASES = Table("releases", dict[str, Release])


def releases() -> tuple[Release, ...]:
    return RELEASES.derived(_tagged)


def _tagged(rows: dict[str, Release]) -> tuple[Release, ...]:
    return tuple(replace(row, tag=tag) for tag, row in rows.items())


def family_of(soc: str) -> str:
    """Return the SoC whose tools this one uses."""
    return SOCS()[soc].like or soc


def core_slots(soc: str) -> int:
    """Return the number of C7x cores for which the SoC's tools leave room in a file."""
    return SOCS()[family_of(soc)].c7x_cores


def exact_version(text: str) -> str:
    """Return as much of a version as tells releases apart: a tag, a patch release such as `11.2.1`, or a line.

    `11.02.01.03` and `11_02_04_00` look alike, but only a tag is in the table or ends in 00.
    """
    line, numbers = release_of(text) or "", _numbers(text)
    if line == LEGACY or len(numbers) < 3:
        return line
    tags = (tag for release in releases() for tag in (release.tag, *release.same_as))
    if known := next((tag for tag in tags if _numbers(tag) == numbers), None):
        return known
    if len(numbers) == 4 and numbers[2] and not numbers[3]:
        return "_".join(f"{number:02}" for number in numbers)
    has_patches = any(release.line == line != release.sdk for release in releases())
    return f"{line}.{numbers[2]}" if has_patches else line


def releases_for(version: str) -> list[Release]:
    """Return the rows that a version from `exact_version` may mean. There are none for one that the table lacks."""
    for release in releases():
        if version == release.tag or version in release.same_as:
            return [replace(release, tag=version)]
    if is_tag(version):
        return [release for release in releases() if release.line == release_of(version) == release.sdk]
    return [release for release in releases() if version in (release.sdk, release.line)]


def is_tag(version: str) -> bool:
    return len(_numbers(version)) == 4


def is_newer_than_table(version: str) -> bool:
    newest = releases()[-1]
    known = max(map(_numbers, (newest.tag, *newest.same_as))) if is_tag(version) else _numbers(newest.sdk)
    return _numbers(version) > known


def releases_with_net_version(word: object) -> list[Release]:
    word = str(word).lower()
    return [release for release in releases() if word in (*release.net_versions, *release.early_net_versions)]


def releases_with_io_size(size: object) -> list[Release]:
    return [release for release in releases() if size in release.io_bytes.values()]


def lines_with_net_version(word: object) -> list[str]:
    return lines_of(releases_with_net_version(word))


def lines_of(some: Iterable[Release]) -> list[str]:
    return list(dict.fromkeys(release.line for release in some))


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version.partition("-")[0])))
