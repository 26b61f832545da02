"""Words a hit as a finding: its causes in rank order, and fixes filled with the log's own values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, cast

from tidldiag.diagnosis import templates
from tidldiag.diagnosis.applicability import mismatch, open_conditions
from tidldiag.diagnosis.hits import Hit
from tidldiag.diagnosis.rules import Applies, CauseRule, StepRule
from tidldiag.model import Cause, Confidence, Finding, Fix, LogLine, Step
from tidldiag.parsing.events import Event

_CONFIDENCES = ("certain", "likely", "possible")


def log_lines(events: Iterable[Event]) -> tuple[LogLine, ...]:
    lines: dict[object, LogLine] = {}
    for event in events:
        lines.setdefault(
            (event.source, event.line, event.text), LogLine(event.source, event.line, event.text, event.count)
        )
    return tuple(lines.values())


class Advice:
    def __init__(self, hit: Hit) -> None:
        self._hit = hit
        self._scope = hit.scope()

    def finding(self, runs: tuple[int, ...]) -> Finding:
        hit, rule = self._hit, self._hit.rule
        causes = [cause for cause in map(self._cause, rule.causes) if cause]
        evidence = log_lines(hit.cited())
        return Finding(
            rule=rule.id,
            title=templates.sentence(rule.title, self._scope),
            severity=hit.severity,
            runs=runs,
            evidence=evidence,
            consequences=log_lines(hit.consequences),
            causes=tuple(sorted(causes, key=lambda cause: _CONFIDENCES.index(cause.confidence))),
            collect=tuple(Step(f.action, f.snippet, f.language, f.condition) for f in self._steps(rule.collect, {})),
            summary=rule.summary,
            subjects=self._subjects(),
            condition=self._condition(rule.applies, {}),
        )

    def _subjects(self) -> tuple[str, ...]:
        value: Any = self._hit.rule.subjects and templates.evaluate(self._hit.rule.subjects, self._scope)
        values = [value] if isinstance(value, str | int | float) else value or []
        return tuple(dict.fromkeys(str(item) for item in values if item))

    def _cause(self, cause: CauseRule) -> Cause | None:
        if mismatch(cause.applies, self._hit.run) or not templates.holds(cause.guard, self._scope):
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
            if not mismatch(step.applies, self._hit.run) and all(templates.holds(g, self._scope) for g in step.guards):
                snippet = templates.render(step.snippet, self._scope, step.language).rstrip()
                yield Fix(
                    action=templates.sentence(step.action, self._scope),
                    snippet=snippet or None,
                    language=step.language if snippet else None,
                    condition=self._condition(step.applies, outer),
                    basis=step.basis,
                    source=step.source or None,
                )

    def _condition(self, applies: Applies, outer: Applies) -> str | None:
        stated = open_conditions(outer, self._hit.run)
        return ", ".join(text for text in open_conditions(applies, self._hit.run) if text not in stated) or None
