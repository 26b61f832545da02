"""Phrases that every format shares."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tidldiag.core.conclusion import leading_finding, situation
from tidldiag.core.report import ReportData
from tidldiag.core.results import Fact, Finding, Fix, LogLine, Run, Step
from tidldiag.knowledge.reference import fact_names, reference
from tidldiag.knowledge.releases import LEGACY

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
    "runtime": "Runtime",
    "host": "Ran on",
    "mode": "Task",
    "phase": "Reached",
}
PHASE_WORDS = {
    "setup": "set-up",
    "import": "import",
    "calibration": "calibration",
    "memory-planning": "memory planning",
    "creation": "creation",
    "inference": "inference",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def place(line: LogLine) -> str:
    if line.line:
        return f"{line.source}:{line.line}"
    return f"{line.source}: {line.location}" if line.location else line.source


def fact_text(name: str, fact: Fact) -> str:
    if name in ("sdk", "firmware_sdk"):
        return _releases(fact.values)
    words = PHASE_WORDS if name == "phase" else fact_names().get(name, {})
    return " or ".join(words.get(value, value).removeprefix("a ").removeprefix("the ") for value in fact.values)


def _releases(values: Sequence[str]) -> str:
    known = reference()["sdks"]["releases"]
    if len(values) > 2 and values[0] in known and known[known.index(values[0]) :][: len(values)] == list(values):
        if values[0] in known[:2]:
            return f"{values[-1]} or earlier"
        return f"{values[0]} or later" if values[-1] == known[-1] else f"{values[0]} to {values[-1]}"
    return " or ".join("6.x or earlier" if value == LEGACY else value for value in values)


def environment(run: Run) -> str:
    parts = []
    for name in ("sdk", "soc", "runtime", "mode", "host"):
        if fact := run.context.get(name):
            text = fact_text(name, fact)
            inferred = " (inferred)" if name == "sdk" and fact.basis == "inferred" else ""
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
    return finding.title if finding else reference()["conclusions"][situation(report)]["headline"]


def next_steps(report: ReportData) -> list[Step]:
    """Say what to collect when no finding does."""
    if leading_finding(report):
        return []
    return [Step(**step) for step in reference()["conclusions"][situation(report)].get("collect", ())]


def with_condition(text: str, condition: str | None) -> str:
    return f"{text} (only for {condition})" if condition else text


def basis_text(step: Step) -> str:
    if not isinstance(step, Fix):
        return ""
    return BASIS_WORDS[step.basis] + (f": {step.source}" if step.source else "")


def cascade(finding: Finding) -> str:
    total = sum(line.count for line in finding.consequences)
    return f"{counted(total, 'later line')} {'follows' if total == 1 else 'follow'} from this"


def split_code(text: str) -> list[tuple[str, bool]]:
    """Split at backticks into (text, is code). Text whose backticks do not pair up is left whole."""
    parts = text.split("`")
    if len(parts) % 2 == 0 or "``" in text:
        return [(text, False)]
    return [(part, bool(index % 2)) for index, part in enumerate(parts) if part]


def safe_link(source: str | None) -> str | None:
    """A saved report may hold anything, so links are checked where they are written."""
    return source if source and re.fullmatch(r"https?://[^\s<>\"\\]+", source) else None
