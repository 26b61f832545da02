"""The tables under knowledge_base/reference, by file name."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from tidldiag.core.errors import UsageError
from tidldiag.knowledge.tables import tables_in_force


def reference() -> Mapping[str, Any]:
    return tables_in_force()


def fact_names() -> dict[str, dict[str, str]]:
    """Return the values that `applies` may ask of each fact, and how a condition words them."""
    return {"soc": {soc: entry["name"] for soc, entry in reference()["socs"].items()}, **reference()["run_facts"]}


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
