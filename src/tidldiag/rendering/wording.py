"""Phrases that every format shares."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from tidldiag.core.report import ReportData
from tidldiag.core.results import Detail, Fact, Finding, Fix, LogLine, Run, Step
from tidldiag.diagnosis.conclusion import conclusion_of, leading_finding, may_hide_trouble
from tidldiag.diagnosis.tables import REPORT_NOTES
from tidldiag.knowledge.fact_text import fact_in

SEVERITY_WORDS = {"error": "error", "warning": "warning", "info": "note"}
BASIS_WORDS = {
    "confirmed": "confirmed by a user",
    "documented": "documented by TI",
    "tested": "tested without TI's compiler",
    "reproduced": "reproduced with TI's importer",
    "suggested": "suggested by TI staff",
    "inferred": "inferred, not confirmed",
}
FACT_LABELS = {
    "sdk": "SDK",
    "tools": "Tools",
    "firmware_sdk": "C7x firmware",
    "soc": "SoC",
    "tools_soc": "SoC of the PC's tools",
    "runtime": "Runtime",
    "host": "Ran on",
    "mode": "Task",
    "phase": "Reached",
}


_SUBJECTS = {"pc": "the PC", "board": "the board", "compile": "the compile"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def place(line: LogLine) -> str:
    if line.line:
        return f"{line.source}:{line.line}"
    return f"{line.source}: {line.location}" if line.location else line.source


def and_more(lines: Sequence[LogLine]) -> str:
    return f"and {counted(len(lines), 'more line')}" if all(line.line for line in lines) else f"and {len(lines):,} more"


def span(run: Run) -> str:
    """Say which lines a run has. A run that only files make has none."""
    if not run.first_line:
        return ""
    return (
        f"lines {run.first_line:,} to {run.last_line:,}"
        if run.last_line > run.first_line
        else f"line {run.first_line:,}"
    )


def fact_origin(fact: Fact) -> str:
    """Name the input that gave a fact, and what that input describes."""
    return f"from {fact.source}" + (f", about {_SUBJECTS[fact.about]}" if fact.about else "")


def environment(run: Run) -> str:
    """Sum up a run's facts. The SDK and the SoC name their input where that is not the run's own log."""
    parts = []
    for name in ("sdk", "soc", "runtime", "mode", "host"):
        if fact := run.context.get(name):
            text = fact_in(run.context, name)
            notes = ["inferred"] * (name == "sdk" and fact.basis == "inferred")
            notes += [f"from {fact.source}"] * (name in ("sdk", "soc") and fact.source not in (run.source, f"--{name}"))
            inferred = f" ({' '.join(notes)})" if notes else ""
            parts.append({"sdk": f"SDK {text}", "host": f"on the {text}"}.get(name, text) + inferred)
    return ", ".join(parts).replace(", on the", " on the")


def tally(report: ReportData) -> str:
    counts = {word: sum(f.severity == severity for f in report.findings) for severity, word in SEVERITY_WORDS.items()}
    parts = [counted(count, word) for word, count in counts.items() if count]
    if report.unrecognized:
        parts.append(counted(len(report.unrecognized), "unrecognised line"))
    return ", ".join(parts)


def headline(report: ReportData) -> str:
    """Say in one sentence what the verdict rests on."""
    finding = leading_finding(report)
    return finding.title if finding else conclusion_of(report).headline


def next_steps(report: ReportData) -> list[Step]:
    """Say what to collect when no finding does."""
    if leading_finding(report):
        return []
    return list(conclusion_of(report).collect)


def topics_hint(report: ReportData) -> str:
    return REPORT_NOTES().silent_trouble if may_hide_trouble(report) else ""


def detail_sections(report: ReportData) -> dict[str, list[Detail]]:
    sections: dict[str, list[Detail]] = {}
    for detail in dict.fromkeys(detail for run in report.runs for detail in run.details):
        sections.setdefault(detail.section, []).append(detail)
    return sections


def with_condition(text: str, condition: str | None) -> str:
    return f"{text} (only for {condition})" if condition else text


def basis_text(step: Step) -> str:
    if not isinstance(step, Fix):
        return ""
    return BASIS_WORDS[step.basis] + (f": {step.source}" if step.source else "")


def step_label(step: Step) -> str:
    return "collect" if not isinstance(step, Fix) else "check" if step.is_check else "fix"


def key_lines(finding: Finding) -> list[LogLine]:
    """Return the decisive evidence. Where that is from a file, add the first line of a log that it explains."""
    logged = (line for line in (*finding.evidence, *finding.consequences) if line.line)
    return list(dict.fromkeys([*finding.evidence[:1], *islice(logged, 1)]))


def cascade(finding: Finding) -> str:
    total = sum(line.count for line in finding.consequences)
    noun = "later line" if all(line.line for line in finding.consequences) else "other observation"
    return f"{counted(total, noun)} {'follows' if total == 1 else 'follow'} from this"


def split_code(text: str) -> list[tuple[str, bool]]:
    """Split at backticks into (text, is code). Text whose backticks do not pair up is left whole."""
    parts = text.split("`")
    if len(parts) % 2 == 0 or "``" in text:
        return [(text, False)]
    return [(part, bool(index % 2)) for index, part in enumerate(parts) if part]


def safe_link(source: str | None) -> str | None:
    """A saved report may hold anything, so links are checked where they are written."""
    return source if source and re.fullmatch(r"https?://[^\s<>\"\\]+", source) else None


def ticket(source: str | None) -> str | None:
    """Return a source that names a ticket, and is not an address of any scheme."""
    return source if source and ":" not in source else None
