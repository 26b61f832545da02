"""Finds IP and MAC addresses."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Mapping

from tidldiag.knowledge.tool_releases import RELEASES, Release
from tidldiag.redaction.finder import Finder, around
from tidldiag.redaction.vocabulary import listed, words_of

_BEFORE_ADDRESS = re.compile(
    r"(?i)(?:@|//|(?:\b(?:inet|at|via|\w*server|gateway|gw|dns|ping|ssh\w*|nfsroot|bytes from"
    r"|(?:connect|repl|login)\w* \w+)"
    r"|(?:\b|_|server|gateway)ip|addr|address|host)\W{0,3})$"
)
_AFTER_ADDRESS = re.compile(r":\d{2,5}\b|:[/~]|/\d\d\b(?!\.)| port |:? icmp_seq")
_BEFORE_VERSION = re.compile(r"(?:[=<>~!]=|\) \()$")  # As pip writes it.
_IN_FILE_NAME = re.compile(r"(?<!node)(?<!host)(?<!ip)(?<=[A-Za-z])[_-]$")
_HIGHEST_MAJOR = 12  # Of the SDKs and of the packages whose versions have four parts.
_IPV4 = r"(?:(?<![A-Za-z\d.])|(?=192\.168\.)(?<![\d.]))(?P<ip>\d{1,3}(?:\.\d{1,3}){3})(?!\d|\.\d)"


def _numbers_of(match: re.Match[str]) -> tuple[int, ...]:
    """Return the parts of an address that could be some machine's, and nothing for any other number."""
    try:
        address = ipaddress.IPv4Address(match["ip"])  # This refuses the leading zeros of 09.02.00.05.
    except ValueError:
        return ()
    return () if address.is_loopback or address.is_unspecified else tuple(address.packed)


def _is_surely_ipv4(match: re.Match[str]) -> bool:
    numbers, (before, after) = _numbers_of(match), around(match)
    return bool(numbers and (numbers[0] > 100 or _BEFORE_ADDRESS.search(before) or _AFTER_ADDRESS.match(after)))


def _may_be_ipv4(match: re.Match[str]) -> bool:
    """A number is a version only if it is one of TI's releases, or follows a package's name."""
    numbers, before = _numbers_of(match), around(match)[0]
    if not numbers or numbers in RELEASES.derived(_release_numbers):
        return False
    if numbers[0] == 10 and numbers[1] > _HIGHEST_MAJOR:
        return True
    is_named = not listed("version_words").isdisjoint(words_of((before.rstrip("(").split() or [""])[-1])[-3:])
    return not (is_named or _BEFORE_VERSION.search(before) or (numbers[0] != 10 and _IN_FILE_NAME.search(before)))


def _release_numbers(releases: Mapping[str, Release]) -> set[tuple[int, ...]]:
    tags = [tag for key, release in releases.items() for tag in (key, *release.same_as, *release.back_ports)]
    return {tuple(map(int, re.findall(r"\d+", version))) for version in (*tags, *listed("sdk_builds"))}


def _is_ipv6(match: re.Match[str]) -> bool:
    try:
        address = ipaddress.IPv6Address(match["ip"])
    except ValueError:
        return False
    return address.packed[0] >= 0x20 and any(map(str.isdigit, match["ip"]))


FINDERS = (
    Finder(
        ":|-",
        r"(?<![\w-])(?:(?<=MAC:)|(?<![0-9A-Fa-f]{2}:))(?P<mac>[0-9A-Fa-f]{2}([:-])[0-9A-Fa-f]{2}(?:\2[0-9A-Fa-f]{2}){4})"
        r"(?![\w-]|:\w)",
    ),
    Finder("enx|wlx", r"\b(?:enx|wlx)(?P<mac>[0-9a-f]{12})\b"),
    Finder(".", _IPV4, _is_surely_ipv4),
    Finder(".", _IPV4, _may_be_ipv4, is_sure=False),
    Finder(
        ":",
        r"(?:(?<![\w:])|(?<=addr:))(?P<ip>[0-9A-Fa-f]{4}(?::[0-9A-Fa-f]{0,4}){1,6}:[0-9A-Fa-f]{1,4})(?!\w|:\w)",
        _is_ipv6,
    ),
)
