"""What `tidldiag explain` was asked."""

from __future__ import annotations

from dataclasses import dataclass

from tidldiag.context.facts import given_facts
from tidldiag.core.results import Fact
from tidldiag.knowledge.packs import Knowledge


@dataclass(frozen=True)
class Question:
    text: str
    knowledge: Knowledge
    width: int
    sdk: str | None = None
    soc: str | None = None

    def facts(self) -> dict[str, Fact]:
        """Return what `--sdk` and `--soc` say, or raise `UsageError`."""
        return given_facts(self.sdk, self.soc)
