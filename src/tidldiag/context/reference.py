"""The tables under knowledge_base/reference, by file name."""

from __future__ import annotations

import functools
import re
from typing import Any

from tidldiag.cache import cached
from tidldiag.errors import UsageError
from tidldiag.resources import KNOWLEDGE_BASE


@functools.cache
def reference() -> dict[str, Any]:
    folder = KNOWLEDGE_BASE / "reference"
    sources = {path.stem.replace("-", "_"): path.read_bytes() for path in sorted(folder.glob("*.yaml"))}

    def load() -> dict[str, Any]:
        import yaml

        return {name: yaml.safe_load(source) for name, source in sources.items()}

    return cached(str(folder), [" ".join(sources).encode(), *sources.values()], load)


@functools.cache
def _soc_names() -> dict[str, str]:
    return {name.lower(): soc for soc, entry in reference()["socs"].items() for name in [soc, *entry["aliases"]]}


def soc_in(text: str) -> str | None:
    """Return the SoC family that a path, host name or setting names last."""
    words = re.findall(r"[a-z0-9]+", text.lower())
    return next((_soc_names()[word] for word in reversed(words) if word in _soc_names()), None)


def soc_named(name: str) -> str:
    soc = soc_in(name)
    if soc is None:
        known = ", ".join(entry["name"] for entry in reference()["socs"].values())
        raise UsageError(f"unknown SoC `{name}`; known: {known}")
    return soc
