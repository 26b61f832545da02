"""The names that a rule may use: kinds, groups, fields, facts and template variables."""

from __future__ import annotations

from collections.abc import Mapping

from tidldiag.knowledge.common_tables import RETIRED_FIELDS, RUN_VALUES, fact_names
from tidldiag.knowledge.grammar.compiled import ORIGINS
from tidldiag.knowledge.grammar.messages import Grammar

_ANY_EVENT = "any_event"
EVENT_ATTRIBUTES = ("kind", "line", "text", "count", "location", "speaker")


class Vocabulary:
    def __init__(self, grammar: Grammar, declared: Mapping[str, Mapping[str, str]]) -> None:
        """`declared` has the fields of the kinds that no grammar gives."""
        self.fields: dict[str, dict[str, str]] = {
            kind: dict(fields) for kind, fields in declared.items() if kind != _ANY_EVENT
        }
        self.groups: dict[str, set[str]] = {}
        self.envelopes: set[str] = set()
        # Any message may stand in an envelope or behind a remote core's name.
        self.inherited = dict(declared.get(_ANY_EVENT, {}))
        for message in grammar.messages:
            self.fields.setdefault(message.kind, {}).update(message.fields)
            if "row_of" in message.notes:
                self.fields[message.kind]["table"] = "int"
            for name in f"{message.notes.get('group', '')},{message.notes.get('was', '')}".split(","):
                if name:
                    self.groups.setdefault(name, set()).add(message.kind)
            if "envelope" in message.flags:
                self.envelopes.add(message.kind)
                self.inherited |= message.fields
        self.catch_alls = self.envelopes | {m.kind for m in grammar.messages if "fallback" in m.flags}
        self.facts = fact_names()
        self.origins = set(ORIGINS)
        self.phrases: list[str] = []
        self.named_facts: set[str] = set()
        self.variables = set(RUN_VALUES())

    def kinds_named(self, name: str) -> set[str]:
        return self.groups.get(name, set()) | ({name} if name in self.fields else set())

    def fields_of(self, kinds: frozenset[str]) -> dict[str, str]:
        own = {field: type_ for kind in sorted(kinds or self.fields) for field, type_ in self.fields[kind].items()}
        retired = (fields for kind, fields in RETIRED_FIELDS().items() if kind in kinds or not kinds)
        return {field: type_ for fields in retired for field, type_ in fields.items()} | self.inherited | own
