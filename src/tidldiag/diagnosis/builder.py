"""Turns a document that fits the schema into a Rule, and reports every name in it that means nothing."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tidldiag.diagnosis.document import Document, Where, did_you_mean
from tidldiag.diagnosis.rules import Applies, CauseRule, Evidence, Example, FieldTest, Pattern, Rule, Slot, StepRule
from tidldiag.diagnosis.template_lint import quoting_problems, template_problems
from tidldiag.diagnosis.vocabulary import EVENT_ATTRIBUTES, Vocabulary
from tidldiag.releases import parse_range

_NEEDS_SOURCE = ("confirmed", "documented", "suggested")
_NUMBER_TESTS = ("lt", "le", "gt", "ge")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _items(data: Mapping[str, Any], key: str, where: Where) -> list[tuple[Any, Where]]:
    return [(item, (*where, key, index)) for index, item in enumerate(_listed(data.get(key)))]


class RuleBuilder:
    def __init__(self, document: Document, vocabulary: Vocabulary, steps: Mapping[str, Any]) -> None:
        self._document = document
        self._vocabulary = vocabulary
        self._steps = steps
        self._report = document.report
        self._names: set[str] = set()
        self._slots: dict[str, Slot] = {}
        self._slot_fields: dict[str, set[str]] = {}

    def rule(self) -> Rule:
        data, path = self._document.data, Path(self._document.path)
        if not re.fullmatch(r"[a-z0-9]+(?:-[a-z0-9]+)*", path.stem):
            self._report((), "the file's name is the rule's id, and must be lower-case words joined by hyphens")
        if data.get("id", path.stem) != path.stem:
            self._report(("id",), f"`id` must be the file's name, `{path.stem}`")
        if not data.get("causes") and not data.get("collect"):
            self._report((), "a rule needs `causes`, `collect` or both")
        when, also = (tuple(self._slot(key, name) for name in data.get(key, {})) for key in ("when", "also"))
        values = tuple(self._value(name, source) for name, source in data.get("let", {}).items())
        kinds = [pattern.kinds for pattern in when[0].patterns]
        return Rule(
            id=path.stem,
            area=path.parent.name,
            path=str(path),
            aliases=tuple(data.get("aliases", ())),
            tags=tuple(data.get("tags", ())),
            summary=data["summary"],
            title=self._template(data["title"], ("title",)),
            about=data.get("about", "").strip(),
            severity=data["severity"],
            severity_if=tuple(
                (severity, self._expression(guard, ("severity_if", severity)))
                for severity, guard in data.get("severity_if", {}).items()
            ),
            tells_cause=data.get("tells", "cause") == "cause",
            general=data.get("general", False),
            inconclusive=data.get("inconclusive", False),
            supersedes=tuple(_listed(data.get("supersedes"))),
            applies=self._applies(data, ()),
            when=when,
            decisive_kinds=frozenset().union(*kinds) if all(kinds) else frozenset(),
            also=also,
            values=values,
            unless=tuple(self._pattern(*item) for item in _items(data, "unless", ())),
            guard=self._guard(data, ()),
            explains=tuple(self._pattern(*item) for item in _items(data, "explains", ())),
            subjects=self._expression(data.get("subjects", ""), ("subjects",)),
            causes=tuple(self._cause(*item) for item in _items(data, "causes", ())),
            collect=tuple(self._step(*item) for item in _items(data, "collect", ())),
            examples=tuple(
                self._example(*item)
                for key in ("fires", "silent")
                for item in _items(data["examples"], key, ("examples",))
            ),
        )

    def _step(self, own: dict[str, Any], where: Where, is_fix: bool = False) -> StepRule:
        shared = self._steps.get(own["use"], {}) if "use" in own else {}
        if "use" in own and not shared:
            self._report((*where, "use"), f"no step is named `{own['use']}`{did_you_mean(own['use'], self._steps)}")
        elif "action" not in own and not shared:
            self._report(where, "a step needs `action` or `use`")
        data = {**shared, **own, "applies": shared.get("applies", {}) | own.get("applies", {})}
        if is_fix and "action" in data and "basis" not in data:
            self._report(where, "a fix needs a `basis`")
        if data.get("basis") in _NEEDS_SOURCE and "source" not in data:
            self._report(where, f"a fix whose basis is `{data['basis']}` needs a `source`")
        snippet, language = data.get("snippet", ""), data.get("language", "shell")
        for problem in quoting_problems(snippet) if language != "text" else ():
            self._report((*where, "snippet"), problem)
        return StepRule(
            action=self._template(data.get("action", ""), (*where, "action")),
            snippet=self._template(snippet, (*where, "snippet")),
            language=language,
            basis=data.get("basis", "inferred"),
            source=data.get("source", ""),
            applies=self._applies(data, where),
            guards=tuple(filter(None, (self._guard(shared, where), self._guard(own, where)))),
        )

    def _declare(self, section: str, name: str) -> None:
        if name in self._names or not name.isidentifier():
            self._report((section, name), f"`{name}` is taken or is not a plain word; choose another name")
        self._names.add(name)

    def _value(self, name: str, source: str) -> tuple[str, str]:
        self._expression(source, ("let", name))
        self._declare("let", name)
        return name, source

    def _slot(self, section: str, name: str) -> Slot:
        items = _items(self._document.data[section], name, (section,))
        self._declare(section, name)
        patterns = tuple(self._pattern(*item) for item in items)
        mappings = [item for item, _ in items if isinstance(item, dict)]
        gathers = any(item.get("all", False) for item in mappings)
        self._slots[name] = Slot(name, patterns, gathers, all(item.get("cite", True) for item in mappings))
        fields = {field for pattern in patterns for field in self._vocabulary.fields_of(pattern.kinds)}
        self._slot_fields[name] = set() if gathers else {*fields, *EVENT_ATTRIBUTES}
        return self._slots[name]

    def _pattern(self, data: Any, where: Where) -> Pattern:
        data = data if isinstance(data, dict) else {"kind": data}
        kinds, within = self._kinds(data, "kind", where), self._kinds(data, "within", where)
        if not data.keys() & {"kind", "within", "level", "origin"}:
            self._report(where, "a pattern needs `kind`, `within`, `level` or `origin`")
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
        levels, origins = (frozenset(_listed(data.get(key))) for key in ("level", "origin"))
        after, before, near = data.get("after", ""), data.get("before", ""), data.get("near", 0)
        return Pattern(kinds, within, levels, origins, tuple(tests), after, before, near)

    def _kinds(self, data: dict[str, Any], key: str, where: Where) -> frozenset[str]:
        kinds: set[str] = set()
        for name, at in _items(data, key, where):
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
            return FieldTest(field, operator, tuple(_listed(value)))
        if operator in ("contains", "lacks", "starts_with", "ends_with"):
            return FieldTest(field, operator, tuple(str(item).lower() for item in _listed(value)))
        return FieldTest(field, operator, value)

    def _cause(self, data: dict[str, Any], where: Where) -> CauseRule:
        return CauseRule(
            summary=self._template(data["summary"], (*where, "summary")),
            confidence=data["confidence"],
            because=tuple(self._template(*item) for item in _items(data, "because", where)),
            evidence=tuple(
                Evidence(self._guard(item, at), item.get("then", ""), self._template(item.get("because", ""), at))
                for item, at in _items(data, "evidence", where)
            ),
            fixes=tuple(self._step(item, at, is_fix=True) for item, at in _items(data, "fixes", where)),
            applies=self._applies(data, where),
            guard=self._guard(data, where),
        )

    def _applies(self, data: dict[str, Any], where: Where) -> Applies:
        applies = {fact: tuple(map(str, _listed(value))) for fact, value in data.get("applies", {}).items()}
        for fact, values in applies.items():
            for value in values:
                try:
                    if fact == "sdk":
                        parse_range(value)
                    elif value not in self._vocabulary.facts[fact]:
                        raise ValueError(f"`{fact}` must be one of {', '.join(self._vocabulary.facts[fact])}")
                except ValueError as error:
                    self._report((*where, "applies", fact), str(error))
        return applies

    def _example(self, data: dict[str, Any], where: Where) -> Example:
        says, omits = (tuple(map(str, _listed(data.get(key)))) for key in ("says", "omits"))
        sdk = str(data["sdk"]) if "sdk" in data else None
        line = self._document.line(where)
        return Example(
            data["log"], data.get("line", 0), says, omits, data.get("first", True), sdk, data.get("soc"), line
        )

    def _guard(self, data: Mapping[str, Any], where: Where) -> str:
        return self._expression(data.get("if", ""), (*where, "if"))

    def _expression(self, source: str, where: Where) -> str:
        if source:
            self._template(f"{{{{ ({source}) }}}}", where)
        return source

    def _template(self, source: str, where: Where) -> str:
        for problem in template_problems(source, self._vocabulary.variables | self._names, self._slot_fields):
            self._report(where, problem)
        return source
