"""A rule's own page, for `tidldiag explain` and for the reference in the docs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tidldiag.core.results import Finding
from tidldiag.diagnosis.applicability import describe
from tidldiag.diagnosis.why import describe_pattern
from tidldiag.knowledge.rules.model import Applies, Rule
from tidldiag.rendering import wording
from tidldiag.rendering.finding_text import SEVERITY_STYLES, whole_finding
from tidldiag.rendering.terminal_text import TerminalText

_FIRST_BRANCH = re.compile(r"\{%-? *el(?:se|if)\b(?:(?!\{%-? *if\b).)*?\{%-? *endif *-?%\}", re.DOTALL)


def rule_page(rule: Rule, example: Finding | None, width: int) -> TerminalText:
    page = TerminalText(width)
    page.paragraph(rule.summary, (f"{rule.id}: ", SEVERITY_STYLES[rule.severity]), style="bold")
    for paragraph in filter(None, rule.about.split("\n\n")):
        page.gap()
        page.paragraph(" ".join(paragraph.split()))
    page.gap()
    for title in _titles(rule):
        page.paragraph(title, ("title: ", "bold"))
    for cause in rule.causes:
        page.paragraph(without_values(cause.summary) + _only(cause.applies), ("may be: ", "bold"))
    if example:
        page.gap()
        page.paragraph("On a constructed example, the rule says:", style="bold")
        page.gap()
        whole_finding(page, example)
    page.gap()
    page.paragraph("For authors of rules, the events that it looks for:", style="bold")
    for label, text in _conditions(rule):
        page.paragraph(text, (f"{label}: ", "bold"))
    return page


def rule_reference(rules: Sequence[Rule], examples: dict[str, Finding | None]) -> dict[str, str]:
    """Return Markdown pages by file name: an index, and one page for each area."""
    header = "<!-- Generated from the rule files by `tidldiag rules docs`. Edit those, not this page. -->"
    index = [
        header,
        "",
        "# Rule reference",
        "",
        "Each rule is shown as it answers its first example, which is constructed.",
    ]
    pages = {}
    for area, group in groupby(sorted(rules, key=lambda rule: (rule.area, rule.id)), key=lambda rule: rule.area):
        index += ["", f"## {area}", "", "| Rule | Severity | Problem |", "|---|---|---|"]
        lines = [header, "", f"# Rules: {area}"]
        for rule in group:
            index.append(f"| [{rule.id}]({area}.md#{rule.id}) | {rule.severity} | {_cell(rule.summary)} |")
            lines += _section(rule, examples[rule.id])
        pages[f"{area}.md"] = "\n".join(lines) + "\n"
    return {"README.md": "\n".join(index) + "\n", **pages}


def _section(rule: Rule, example: Finding | None) -> Iterator[str]:
    yield from ("", f"## {rule.id}", "", f"**{rule.severity}**: {rule.summary}", "")
    if rule.about:
        yield from (rule.about, "")
    yield from (f"- {label}: {text}" for label, text in _conditions(rule))
    yield from (f"- title: {title}" for title in _titles(rule))
    if example is None:
        return
    line = example.evidence[0]
    shown = line.text if line.line else ": ".join(filter(None, (wording.place(line), line.text)))
    yield from ("", "```text", shown, "```", "", f"> {example.title}", "")
    for cause in example.causes:
        yield f"- **{cause.confidence}**: {wording.with_condition(cause.summary, cause.condition)}"
        for fix in cause.fixes:
            basis = f"[{fix.basis}]({fix.source})" if fix.source else fix.basis
            yield f"  - {wording.with_condition(fix.action, fix.condition)} ({basis})"
    yield from (f"- collect: {wording.with_condition(step.action, step.condition)}" for step in example.collect)


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


def _titles(rule: Rule) -> list[str]:
    """An example shows one title, so list them only for a rule that has several."""
    titles = list(dict.fromkeys(map(without_values, (rule.title, *(title for _, title in rule.titles_if)))))
    return titles if len(titles) > 1 else []


def _conditions(rule: Rule) -> Iterator[tuple[str, str]]:
    for slot in rule.when:
        yield "when", "; or ".join(map(describe_pattern, slot.patterns))
    if rule.unless:
        yield "unless", "; or ".join(map(describe_pattern, rule.unless))
    if rule.applies:
        yield "only for", ", ".join(describe(fact, wanted) for fact, wanted in rule.applies.items())


def _only(applies: Applies) -> str:
    return wording.with_condition("", ", ".join(describe(fact, wanted) for fact, wanted in applies.items()))


def without_values(template: str) -> str:
    """Show a template without a log: its first branches, with `...` for each value."""
    text = re.sub(r"\{%.*?%\}", "", _FIRST_BRANCH.sub("", template), flags=re.DOTALL)
    return " ".join(re.sub(r"\{\{.*?\}\}", "...", text, flags=re.DOTALL).split())
