"""The names that one rule or named fact declares and uses, with each pattern and template checked against them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from tidldiag.knowledge.rules.model import FieldTest, Pattern, Slot
from tidldiag.knowledge.rules.template_lint import template_problems
from tidldiag.knowledge.rules.vocabulary import EVENT_ATTRIBUTES, Vocabulary
from tidldiag.knowledge.rules.yaml_file import Where, YamlFile, did_you_mean, items, listed

_SHORTEST_PHRASE = 4
_NUMBER_TESTS = ("lt", "le", "gt", "ge")


class Names:
    def __init__(self, document: YamlFile, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._report = document.report
        self._names: set[str] = set()
        self._slots: dict[str, Slot] = {}
        self._slot_fields: dict[str, set[str]] = {}
        self.facts: dict[str, None] = {}

    def _declare(self, name: str, where: Where) -> None:
        if name in self._names or not name.isidentifier():
            self._report(where, f"`{name}` is taken or is not a plain word; choose another name")
        self._names.add(name)

    def value(self, name: str, source: str) -> tuple[str, str]:
        self.expression(source, ("let", name))
        self._declare(name, ("let", name))
        return name, source

    def slot(self, name: str, choices: list[tuple[Any, Where]], where: Where) -> Slot:
        self._declare(name, where)
        if name == "contains":  # `when: {contains: text}` is short for a pattern that has a name of its own.
            choices = [(item if self._is_pattern(item) else {"contains": item}, at) for item, at in choices]
        patterns = tuple(self.pattern(*item) for item in choices)
        mappings = [item for item, _ in choices if isinstance(item, dict)]
        gathers = any(item.get("all", False) for item in mappings)
        self._slots[name] = Slot(name, patterns, gathers, all(item.get("cite", True) for item in mappings))
        fields = {field for pattern in patterns for field in self._vocabulary.fields_of(pattern.kinds)}
        self._slot_fields[name] = set() if gathers else {*fields, *EVENT_ATTRIBUTES}
        return self._slots[name]

    def pattern(self, data: Any, where: Where) -> Pattern:
        data = data if isinstance(data, dict) else {"kind": data}
        kinds, within = self._kinds(data, "kind", where), self._kinds(data, "within", where)
        if not data.keys() & {"kind", "contains", "within", "level", "origin"}:
            self._report(where, "a pattern needs `kind`, `contains`, `within`, `level` or `origin`")
        for kind in within - self._vocabulary.envelopes:
            self._report((*where, "within"), f"`{kind}` is not an envelope")
        for key in ("after", "before"):
            if key in data and data[key] not in self._slots:
                self._report((*where, key), f"`{data[key]}` does not name an earlier match")
        fields = self._vocabulary.fields_of(kinds)
        tests = [
            self._test(field, operator, value, fields, (*where, "where", field))
            for field, wanted in data.get("where", {}).items()
            for operator, value in (wanted.items() if isinstance(wanted, dict) else [("is", wanted)])
        ]
        if phrases := [" ".join(text.split()) for text in listed(data.get("contains"))]:
            tests.append(FieldTest("phrases", "contains", tuple(phrase.lower() for phrase in phrases)))
            self._vocabulary.phrases += phrases
            if min(map(len, phrases)) < _SHORTEST_PHRASE:
                self._report((*where, "contains"), f"`contains` needs at least {_SHORTEST_PHRASE} characters")
        levels, origins = (frozenset(listed(data.get(key))) for key in ("level", "origin"))
        for origin in origins - self._vocabulary.origins:
            hint = did_you_mean(origin, self._vocabulary.origins)
            self._report((*where, "origin"), f"`{origin}` is not a printer or a kind of evidence{hint}")
        if kinds and kinds <= self._vocabulary.catch_alls and "message" in data.get("where", {}):
            # The pattern must go on matching when a later release gives that message a kind of its own.
            is_enveloped = kinds <= self._vocabulary.envelopes
            kinds, within = frozenset(), within or (kinds if is_enveloped else frozenset())
            levels = levels or frozenset(() if is_enveloped else ("error",))
        after, before, near = data.get("after", ""), data.get("before", ""), data.get("near", 0)
        return Pattern(kinds, within, levels, origins, tuple(tests), after, before, near)

    def _is_pattern(self, item: Any) -> bool:
        return isinstance(item, dict) or bool(self._vocabulary.kinds_named(item))

    def _kinds(self, data: dict[str, Any], key: str, where: Where) -> frozenset[str]:
        kinds: set[str] = set()
        for name, at in items(data, key, where):
            if not (named := self._vocabulary.kinds_named(name)):
                known = [*self._vocabulary.fields, *self._vocabulary.groups]
                self._report(at, f"no grammar has the kind `{name}`{did_you_mean(name, known)}")
            kinds |= named
        return frozenset(kinds)

    def _test(self, field: str, operator: str, value: Any, fields: dict[str, str], where: Where) -> FieldTest:
        if field not in fields:
            self._report(where, f"this kind has no field `{field}`{did_you_mean(field, fields)}")
        elif operator in _NUMBER_TESTS and fields[field] == "str":
            self._report(where, f"`{field}` is text, so `{operator}` cannot compare it")
        if operator == "same_as":
            slot, _, other = value.partition(".")
            if other not in self._slot_fields.get(slot, ()):
                self._report(where, f"`{value}` does not name a field of an earlier match")
            return FieldTest(field, operator, (slot, other))
        if operator in ("is", "not"):
            return FieldTest(field, operator, tuple(listed(value)))
        if operator in ("contains", "lacks", "starts_with", "ends_with"):
            return FieldTest(field, operator, tuple(str(item).lower() for item in listed(value)))
        return FieldTest(field, operator, value)

    def guard(self, data: Mapping[str, Any], where: Where) -> str:
        return self.expression(data.get("if", ""), (*where, "if"))

    def expression(self, source: str, where: Where) -> str:
        if source:
            self.template(f"{{{{ ({source}) }}}}", where)
        return source

    def template(self, source: str, where: Where) -> str:
        variables = {*self._vocabulary.variables, *self._vocabulary.named_facts, *self._names}
        for problem in template_problems(source, variables, self._slot_fields):
            self._report(where, problem)
        words = re.findall(r"\w+", source) if "{" in source else ()
        self.facts |= dict.fromkeys(word for word in words if word in self._vocabulary.named_facts)
        return source
