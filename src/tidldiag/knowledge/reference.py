"""The tables under knowledge_base/reference, by file name."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tidldiag.core.errors import UsageError
from tidldiag.knowledge.cache import cached
from tidldiag.knowledge.resources import KNOWLEDGE_BASE


class _Tables(Mapping[str, Any]):
    """Reads each table when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        self._paths = {table_name(path): path for path in sorted(folder.glob("*.yaml"))}
        self._tables: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._tables:
            source = self._paths[name].read_bytes()
            self._tables[name] = cached(str(self._paths[name]), [source], lambda: _parsed(source))
        return self._tables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def table_name(path: Path) -> str:
    return path.stem.replace("-", "_")


def _parsed(source: bytes) -> Any:
    import yaml

    return yaml.safe_load(source)


@functools.cache
def reference() -> Mapping[str, Any]:
    return _Tables(KNOWLEDGE_BASE / "reference")


def fact_names() -> dict[str, dict[str, str]]:
    """Return the values that `applies` may ask of each fact, and how a condition words them."""
    return {"soc": {soc: entry["name"] for soc, entry in reference()["socs"].items()}, **reference()["run_facts"]}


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
