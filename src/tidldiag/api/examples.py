"""Diagnoses the examples that rules carry."""

from __future__ import annotations

import io
from itertools import chain
from typing import NamedTuple

from tidldiag.api.diagnoser import inputs_at
from tidldiag.api.pipeline import read_incident, report_on
from tidldiag.api.report import Report
from tidldiag.context.facts import given_facts
from tidldiag.core.errors import Mistake
from tidldiag.core.events import observation
from tidldiag.core.results import Finding
from tidldiag.diagnosis.example_coverage import unshown_parts
from tidldiag.diagnosis.refused_values import repeated_values
from tidldiag.diagnosis.selftest import example_mistakes
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.kinds import all_kinds
from tidldiag.knowledge.packs import Knowledge
from tidldiag.knowledge.rules.model import Example, Rule
from tidldiag.knowledge.rules.risky_steps import unannounced_risks
from tidldiag.knowledge.rules.step_fit import ungated_steps


def diagnose_example(example: Example, knowledge: Knowledge) -> Report:
    given = given_facts(example.sdk, example.soc)
    logs = [Input("example.log", io.BytesIO(example.log.encode()))] if example.log else []
    incident = read_incident(chain(logs, inputs_at(example.files)), Incident(knowledge, given, example.options))
    for origin in (kind.name for kind in all_kinds()):
        events = [
            observation(
                e["kind"], e.get("level", "info"), e.get("location", ""), e.get("text", ""), **e.get("fields", {})
            )
            for e in example.events
            if e.get("origin", "model") == origin
        ]
        if events:
            incident.add_file(origin, f"example-{origin}", events, before_log=origin == "artifacts")
    return report_on(incident)


def example_finding(rule: Rule, knowledge: Knowledge, example: Example | None = None) -> Finding | None:
    """Return the rule's finding on `example`, or else on its first example."""
    findings = diagnose_example(example or rule.examples[0], knowledge).findings
    return next((found for found in findings if found.rule == rule.id), None)


class RuleCheck(NamedTuple):
    mistakes: list[Mistake]  # Examples that do not give what they say.
    unshown: list[Mistake]  # Titles, causes and fixes that no example shows.


def unfit_steps(rule: Rule, knowledge: Knowledge) -> list[Mistake]:
    """Return the steps that do harm unannounced, are offered where they cannot help, or repeat a refused value."""
    repeated = repeated_values(rule, lambda example: example_finding(rule, knowledge, example))
    return [*unannounced_risks(rule), *ungated_steps(rule), *repeated]


def check_examples(rule: Rule, knowledge: Knowledge) -> RuleCheck:
    # An example may hold errors that its rule is not about, so the answers to unknown errors are no rivals of it.
    last_resorts = {other.id for other in knowledge.rules if other.recognises != "message" == rule.recognises}
    shown: list[Finding] = []

    def diagnose(example: Example) -> tuple[tuple[Finding, ...], tuple[str, ...]]:
        report = diagnose_example(example, knowledge)
        shown.extend(found for found in report.findings if example.fires and found.rule == rule.id)
        return tuple(found for found in report.findings if found.rule not in last_resorts), report.notices

    return RuleCheck(list(example_mistakes(rule, diagnose)), list(unshown_parts(rule, shown)))
