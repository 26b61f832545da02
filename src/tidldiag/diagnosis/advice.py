"""Words a match as a finding: its causes in rank order, and fixes filled with the log's own values."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable, Iterator
from typing import Any, cast

from tidldiag.core.events import Event
from tidldiag.core.places import Place
from tidldiag.core.results import Cause, Confidence, Finding, Fix, LogLine, Step
from tidldiag.diagnosis.applicability import mismatch, open_conditions
from tidldiag.diagnosis.rule_matches import RuleMatch, title_of
from tidldiag.knowledge.rules import templates
from tidldiag.knowledge.rules.model import Applies, CauseRule, StepRule

_PLACEHOLDER = re.compile(r"<\w+>")
GUESS = "a program that uses TIDL"  # The condition of a finding on a short paste that does not show TIDL.
_CONFIDENCES = ("certain", "likely", "possible")


def log_lines(events: Iterable[Event]) -> tuple[LogLine, ...]:
    lines: dict[object, LogLine] = {}
    for event in events:
        line = LogLine(event.source, event.line, event.text, event.count, event.location, place_in_words(event))
        lines.setdefault((event.source, event.line, event.location, event.text), line)
    return tuple(lines.values())


def place_in_words(event: Event) -> str | None:
    """Say why a line is a failure, a suspect or an aside, unless it is simply one of TIDL's own messages."""
    role = event.place.role
    return None if event.place is Place.STATED else f"{'an' if role == 'aside' else 'a'} {role}: {event.place.reason}"


def _as_possible(causes: list[Cause], *reasons: str) -> list[Cause]:
    """Return the causes in their rank order, with no certainty and with these reasons first."""
    return [
        dataclasses.replace(
            cause,
            confidence="possible",
            because=(*reasons, *(text for text in cause.because if not _PLACEHOLDER.search(text))),
        )
        for cause in sorted(causes, key=lambda cause: _CONFIDENCES.index(cause.confidence))
    ]


class Advice:
    def __init__(self, match: RuleMatch) -> None:
        self._match = match
        self._scope = match.scope()

    def finding(self, runs: tuple[int, ...]) -> Finding:
        match, rule = self._match, self._match.rule
        causes = [cause for cause in map(self._cause, rule.causes) if cause]
        title = templates.sentence(title_of(rule, self._scope), self._scope)
        if (likeness := match.anchor.likeness) and match.anchor.kind != match.anchor.messages[-1].kind:
            # A reworded line gives few fields, so sentences that need a missing one are left out.
            reason = (
                f"tidldiag does not know line {match.anchor.line}, but it resembles the message `{likeness.wording}`"
            )
            title, causes = rule.summary if _PLACEHOLDER.search(title) else title, _as_possible(causes, reason)
        if match.is_guess:
            causes = _as_possible(causes)
        evidence = log_lines(match.cited())
        return Finding(
            rule=rule.id,
            title=title,
            severity=match.severity,
            runs=runs,
            evidence=evidence,
            consequences=log_lines(match.consequences),
            causes=tuple(sorted(causes, key=lambda cause: _CONFIDENCES.index(cause.confidence))),
            collect=tuple(Step(f.action, f.snippet, f.language, f.condition) for f in self._steps(rule.collect, {})),
            summary=rule.summary,
            subjects=self._subjects(),
            condition=GUESS if match.is_guess else self._condition(rule.applies, {}),
        )

    def _subjects(self) -> tuple[str, ...]:
        value: Any = self._match.rule.subjects and templates.evaluate(self._match.rule.subjects, self._scope)
        values = [value] if isinstance(value, str | int | float) else value or []
        return tuple(dict.fromkeys(str(item) for item in values if item))

    def _cause(self, cause: CauseRule) -> Cause | None:
        if mismatch(cause.applies, self._match.run) or not templates.holds(cause.guard, self._scope):
            return None
        evidence = [item for item in cause.evidence if templates.holds(item.guard, self._scope)]
        verdicts = [cause.confidence, *(item.then for item in evidence if item.then)]
        if "excluded" in verdicts:
            return None
        reasons = (*cause.because, *(item.because for item in evidence))
        because = tuple(filter(None, (templates.sentence(reason, self._scope) for reason in reasons)))
        return Cause(
            summary=templates.sentence(cause.summary, self._scope),
            confidence=cast(Confidence, verdicts[-1]),
            because=because,
            fixes=tuple(self._steps(cause.fixes, cause.applies)),
            condition=self._condition(cause.applies, {}),
        )

    def _steps(self, steps: Iterable[StepRule], outer: Applies) -> Iterator[Fix]:
        for step in steps:
            if not mismatch(step.applies, self._match.run) and all(
                templates.holds(g, self._scope) for g in step.guards
            ):
                worded = next((one for one in step.variants if templates.holds(one.guard, self._scope)), step)
                snippet = templates.render(worded.snippet, self._scope, step.language).rstrip()
                yield Fix(
                    action=templates.sentence(worded.action, self._scope),
                    snippet=snippet or None,
                    language=step.language if snippet else None,
                    condition=self._condition(step.applies, outer),
                    basis=step.basis,
                    source=worded.source or None,
                    is_check=step.is_check,
                )

    def _condition(self, applies: Applies, outer: Applies) -> str | None:
        stated = open_conditions(outer, self._match.run)
        return ", ".join(text for text in open_conditions(applies, self._match.run) if text not in stated) or None
