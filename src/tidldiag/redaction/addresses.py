"""Finds IP and MAC addresses."""

from __future__ import annotations

import ipaddress
import re

from tidldiag.knowledge.reference import reference
from tidldiag.redaction.finder import Finder, around
from tidldiag.redaction.vocabulary import listed, words_of

_BEFORE_ADDRESS = re.compile(
    r"(?i)(?:@|//|(?:\b(?:inet|at|server|gateway|gw|dns|ping|ssh|nfsroot|(?:connect|repl|login)\w* \w+)"
    r"|(?:\b|_|server|gateway)ip|addr|address|host)\W{0,3})$"
)
_AFTER_ADDRESS = re.compile(r":\d{2,5}\b|:[/~]|/\d\d\b(?!\.)| port ")
_BEFORE_VERSION = re.compile(r"(?:[=<>~]=|\) \(|(?<!node)(?<!host)(?<!ip)(?<=[a-z])[_-]|(?<=\w)/)$")
_HIGHEST_MAJOR = 12  # Of the SDKs and of the packages whose versions have four parts.


def _is_ipv4(match: re.Match[str]) -> bool:
    """SDK 10.0.0.8 and the address 10.0.0.8 differ only in the words around them."""
    try:
        address = ipaddress.IPv4Address(match["ip"])  # This refuses the leading zeros of 09.02.00.05.
    except ValueError:
        return False
    first, second, third, last = address.packed
    before, after = around(match)
    if address.is_loopback or address.is_unspecified:
        return False
    if first > 100 or _BEFORE_ADDRESS.search(before) or _AFTER_ADDRESS.match(after):
        return True
    if first != 10 and first <= _HIGHEST_MAJOR:
        return False
    if f"{first}.{second}" in reference()["sdks"]["releases"] and max(third, last) < 10:
        return False
    previous = words_of((before.split() or [""])[-1])
    is_version = _BEFORE_VERSION.search(before) or not listed("version_words").isdisjoint(previous)
    return not is_version or (first == 10 and second > _HIGHEST_MAJOR)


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
    Finder(".", r"(?:(?<![A-Za-z\d.])|(?=192\.168\.)(?<![\d.]))(?P<ip>\d{1,3}(?:\.\d{1,3}){3})(?!\d|\.\d)", _is_ipv4),
    Finder(
        ":",
        r"(?:(?<![\w:])|(?<=addr:))(?P<ip>[0-9A-Fa-f]{4}(?::[0-9A-Fa-f]{0,4}){1,6}:[0-9A-Fa-f]{1,4})(?!\w|:\w)",
        _is_ipv6,
    ),
)
