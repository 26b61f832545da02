"""Turns a document that fits the schema into a Rule, and reports every name in it that means nothing."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tidldiag.knowledge.rules.model import (
    Applies,
    CauseRule,
    Evidence,
    Example,
    NamedFact,
    Pattern,
    Rule,
    StepRule,
    StepVariant,
)
from tidldiag.knowledge.rules.names import Names
from tidldiag.knowledge.rules.template_lint import quoting_problems
from tidldiag.knowledge.rules.vocabulary import Vocabulary
from tidldiag.knowledge.rules.yaml_file import Where, YamlFile, did_you_mean, items, listed
from tidldiag.knowledge.sdk_numbers import parse_range

_NEEDS_SOURCE = ("confirmed", "documented", "suggested")
_PARAMETER = re.compile(r"\[\[(\w+)\]\]")


def _needed_kinds(pattern: Pattern) -> frozenset[str]:
    """Return the kinds of which a matching event has one, itself or as an envelope. `contains` needs `phrase`."""
    has_phrase = any(test.field == "phrases" and test.operator == "contains" for test in pattern.tests)
    return pattern.kinds or pattern.within or frozenset(["phrase"] if has_phrase else [])


class RuleFromYaml:
    def __init__(self, document: YamlFile, vocabulary: Vocabulary, steps: Mapping[str, Any]) -> None:
        self._document = document
        self._vocabulary = vocabulary
        self._steps = steps
        self._report = document.report
        self._names = Names(document, vocabulary)

    def rule(self) -> Rule:
        data, path = self._document.data, Path(self._document.path)
        if not re.fullmatch(r"[a-z0-9]+(?:-[a-z0-9]+)*", path.stem):
            self._report((), "the file's name is the rule's id, and must be lower-case words joined by hyphens")
        if data.get("id", path.stem) != path.stem:
            self._report(("id",), f"`id` must be the file's name, `{path.stem}`")
        if not data.get("causes") and not data.get("collect"):
            self._report((), "a rule needs `causes`, `collect` or both")
        when, also = (
            tuple(self._names.slot(name, items(data[key], name, (key,)), (key, name)) for name in data.get(key, {}))
            for key in ("when", "also")
        )
        values = tuple(self._names.value(name, source) for name, source in data.get("let", {}).items())
        kinds = [_needed_kinds(pattern) for pattern in when[0].patterns]
        return Rule(
            id=path.stem,
            area=path.parent.name,
            path=str(path),
            aliases=tuple(data.get("aliases", ())),
            tags=tuple(data.get("tags", ())),
            summary=data["summary"],
            title=self._names.template(data["title"], ("title",)),
            titles_if=tuple(
                (self._names.guard(item, at), self._names.template(item["title"], at))
                for item, at in items(data, "title_if", ())
            ),
            about=data.get("about", "").strip(),
            severity=data["severity"],
            severity_if=tuple(
                (severity, self._names.expression(guard, ("severity_if", severity)))
                for severity, guard in data.get("severity_if", {}).items()
            ),
            tells_cause=data.get("tells", "cause") == "cause",
            follows=data.get("tells") == "consequence",
            general=data.get("general", False) or data.get("recognises", "message") != "message",
            recognises=data.get("recognises", "message"),
            inconclusive=data.get("inconclusive", False),
            remakes=tuple(listed(data.get("remakes"))),
            supersedes=tuple(listed(data.get("supersedes"))),
            applies=self._applies(data, ()),
            when=when,
            decisive_kinds=frozenset().union(*kinds) if all(kinds) else frozenset(),
            also=also,
            values=values,
            unless=tuple(self._names.pattern(*item) for item in items(data, "unless", ())),
            guard=self._names.guard(data, ()),
            explains=tuple(self._names.pattern(*item) for item in items(data, "explains", ())),
            subjects=self._names.expression(data.get("subjects", ""), ("subjects",)),
            causes=tuple(self._cause(*item) for item in items(data, "causes", ())),
            collect=tuple(self._step(*item) for item in items(data, "collect", ())),
            examples=tuple(
                self._example(*item, fires=key == "fires")
                for key in ("fires", "silent")
                for item in items(data["examples"], key, ("examples",))
            ),
            facts=tuple(self._names.facts),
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
        parameters = shared.get("with", {}) | own.get("with", {})
        usual = self._variant({**data, "if": ""}, parameters, where)
        variants = (own if "snippet" in own else data).get("variants", ())
        return StepRule(
            action=usual.action,
            snippet=usual.snippet,
            language=data.get("language", "shell"),
            basis=data.get("basis", "inferred"),
            source=usual.source,
            applies=self._applies(data, where),
            guards=tuple(filter(None, (self._names.guard(shared, where), self._names.guard(own, where)))),
            file_line=self._document.line(where),
            is_check=data.get("check", False),
            variants=tuple(self._variant(data | variant, parameters, where) for variant in variants),
        )

    def _variant(self, data: dict[str, Any], parameters: Mapping[str, Any], where: Where) -> StepVariant:
        action, snippet, source = (_filled(data.get(key, ""), parameters) for key in ("action", "snippet", "source"))
        for problem in quoting_problems(snippet) if data.get("language") != "text" else ():
            self._report((*where, "snippet"), problem)
        return StepVariant(
            guard=self._names.guard(data, where),
            action=self._names.template(action, (*where, "action")),
            snippet=self._names.template(snippet, (*where, "snippet")),
            source=source,
        )

    def _cause(self, data: dict[str, Any], where: Where) -> CauseRule:
        if "because" not in data and "evidence" not in data:
            self._report(where, "a cause needs `because` or `evidence`")
        return CauseRule(
            summary=self._names.template(data["summary"], (*where, "summary")),
            confidence=data["confidence"],
            because=tuple(self._names.template(*item) for item in items(data, "because", where)),
            evidence=tuple(
                Evidence(
                    self._names.guard(item, at), item.get("then", ""), self._names.template(item.get("because", ""), at)
                )
                for item, at in items(data, "evidence", where)
            ),
            fixes=tuple(self._step(item, at, is_fix=True) for item, at in items(data, "fixes", where)),
            applies=self._applies(data, where),
            guard=self._names.guard(data, where),
        )

    def _applies(self, data: dict[str, Any], where: Where) -> Applies:
        applies = {fact: tuple(map(str, listed(value))) for fact, value in data.get("applies", {}).items()}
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

    def _example(self, data: dict[str, Any], where: Where, fires: bool) -> Example:
        if not data.keys() & {"log", "files", "events", "options"}:
            self._report(where, "an example needs `log`, `files`, `events` or `options`")
        if fires and not data.keys() & {"line", "location"}:
            self._report(where, "an example under `fires` needs `line` or `location`")
        for event, at in items(data, "events", where):
            self._names.pattern({"kind": event["kind"], "where": event.get("fields", {})}, at)
        says, omits = (tuple(map(str, listed(data.get(key)))) for key in ("says", "omits"))
        return Example(
            log=data.get("log", ""),
            files=tuple(str(Path(self._document.path).parent / name) for name in listed(data.get("files"))),
            events=tuple(data.get("events", ())),
            options=data.get("options", {}),
            fires=fires,
            line=data.get("line", 0),
            location=data.get("location", ""),
            says=says,
            omits=omits,
            first=data.get("first", True),
            sdk=str(data["sdk"]) if "sdk" in data else None,
            soc=data.get("soc"),
            file_line=self._document.line(where),
        )


def named_fact(document: YamlFile, name: str, vocabulary: Vocabulary) -> NamedFact:
    data, names = document.data[name], Names(document, vocabulary)
    keys = [key for key in ("is", "any", "match") if key in data]
    if len(keys) != 1:
        document.report((name,), "a named fact needs exactly one of `is`, `any` and `match`")
    if keys in (["any"], ["match"]):
        slot = names.slot(name, items(data, keys[0], (name,)), (name,))
        return NamedFact(name, "", slot, keys == ["any"], ())
    return NamedFact(name, names.expression(data.get("is", ""), (name, "is")), None, False, tuple(names.facts))


def _filled(text: str, parameters: Mapping[str, Any]) -> str:
    """Replace each `[[name]]` of a step. A value may itself name the other parameters."""

    def value(found: re.Match[str]) -> str:
        others = {name: item for name, item in parameters.items() if name != found[1]}
        return _filled(str(parameters[found[1]]).rstrip("\n"), others) if found[1] in parameters else found[0]

    return _PARAMETER.sub(value, text)
