"""SDK release numbers, and ranges of them such as `>=8.5,<10.0`."""

from __future__ import annotations

import functools
import operator
import re
from collections.abc import Callable

from tidldiag.knowledge.common_tables import SDKS

LEGACY = "legacy"
_RELEASE = re.compile(r"v?(\d{1,2})(?:[._](\d{1,2})(?:[._]\d{1,3}){0,2})?(?:-rc\d)?", re.ASCII)
_BOUND = re.compile(r"(>=|<=|>|<|==|)\s*(legacy|\d{1,2}\.\d)", re.ASCII)

Key = tuple[int, int]
_COMPARE: dict[str, Callable[[Key, Key], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
}
_WORDS = {">=": "{} or later", "<=": "{} or earlier", ">": "after {}", "<": "before {}", "==": "{}"}


def release_of(text: str) -> str | None:
    """Return the release line of `9.2`, `09_02_09_00` or `9.2.9.0`. SDKs before the C7x are all `legacy`."""
    text = text.strip().lower()
    found = _RELEASE.fullmatch(text)
    first_major, _ = sort_key(SDKS().releases[1])
    if text == LEGACY or (found and 0 < int(found[1]) < first_major):
        return LEGACY
    return f"{int(found[1])}.{int(found[2])}" if found and found[2] and int(found[1]) else None


def sort_key(release: str) -> Key:
    major, _, minor = release.partition(".")
    return (0, 0) if release == LEGACY else (int(major), int(minor))


@functools.lru_cache(maxsize=256)
def parse_range(text: str) -> tuple[tuple[str, str], ...]:
    """Return the (comparison, release) bounds of a range, or raise ValueError."""
    bounds = []
    for part in text.split(","):
        found = _BOUND.fullmatch(part.strip())
        if not found:
            raise ValueError(f"`{text}` is not an SDK range such as `9.2`, `>=8.5,<10.0` or `legacy`")
        bounds.append((found[1] or "==", found[2]))
    return tuple(bounds)


def in_range(release: str, text: str) -> bool:
    return all(_COMPARE[sign](sort_key(release), sort_key(bound)) for sign, bound in parse_range(text))


def describe_range(text: str) -> str:
    bounds = parse_range(text)
    if bounds == (("==", LEGACY),):
        return SDKS().legacy_name
    if [sign for sign, _ in bounds] == [">=", "<="]:
        return f"SDK {bounds[0][1]} to {bounds[1][1]}"
    return "SDK " + " and ".join(_WORDS[sign].format(bound) for sign, bound in bounds)
