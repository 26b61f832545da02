"""Phrases that every format shares."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tidldiag.context.reference import reference
from tidldiag.context.scope import fact_names
from tidldiag.model import Fact, Finding, Fix, LogLine, Run, Step
from tidldiag.releases import LEGACY

if TYPE_CHECKING:
    from tidldiag.report import Report

SEVERITY_WORDS = {"error": "error", "warning": "warning", "info": "note"}
BASIS_WORDS = {
    "confirmed": "confirmed by a user",
    "documented": "documented by TI",
    "tested": "tested without TI's compiler",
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
    return f"{line.source}:{line.line}"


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


def main_run(report: Report) -> Run | None:
    """Return the run that the verdict rests on."""
    finding = leading_finding(report)
    troubled = (number for number, run in enumerate(report.runs, 1) if run.verdict == report.verdict)
    number = finding.runs[0] if finding and finding.runs else next(troubled, len(report.runs))
    return report.runs[number - 1] if 0 < number <= len(report.runs) else None


def environment(run: Run) -> str:
    parts = []
    for name in ("sdk", "soc", "runtime", "mode", "host"):
        if fact := run.context.get(name):
            text = fact_text(name, fact)
            inferred = " (inferred)" if name == "sdk" and fact.basis == "inferred" else ""
            parts.append({"sdk": f"SDK {text}", "host": f"on the {text}"}.get(name, text) + inferred)
    return ", ".join(parts).replace(", on the", " on the")


def tally(report: Report) -> str:
    counts = {word: sum(f.severity == severity for f in report.findings) for severity, word in SEVERITY_WORDS.items()}
    parts = [counted(count, word) for word, count in counts.items() if count]
    if report.unrecognized:
        parts.append(counted(len(report.unrecognized), "unrecognised line"))
    return ", ".join(parts)


def leading_finding(report: Report) -> Finding | None:
    """Return the finding that the verdict rests on. A failure may rest on an unrecognised line instead."""
    if report.verdict == "unknown":
        return next((finding for finding in report.findings if finding.collect), None)
    severity = {"failed": "error", "degraded": "warning"}.get(report.verdict)
    return report.top if report.top and report.top.severity == severity else None


def headline(report: Report) -> str:
    """Say in one sentence what the verdict rests on."""
    if finding := leading_finding(report):
        return finding.title
    if report.verdict == "ok":
        return "nothing is wrong in what TIDL and TIOVX printed"
    if report.verdict == "failed":
        return "TIDL, TIOVX or the runtime printed an error that no rule knows"
    if not any(source.lines for source in report.sources):
        return "the log is empty"
    if report.unrecognized:
        return "the errors in this log do not come from TIDL, as far as it shows"
    if any(run.verdict == "ok" for run in report.runs):
        return "part of the log could not be read, and nothing is wrong in the rest"
    return "no TIDL output was recognised"


def next_steps(report: Report) -> list[Step]:
    """Say what to collect when no finding does."""
    if report.verdict in ("ok", "degraded") or leading_finding(report):
        return []
    if report.verdict == "failed":
        action = "run it again with `debug_level` 2 in the TIDL options, and on a board with the C7x log started first"
        return [Step(action, "/opt/vx_app_arm_remote_log.out &", "shell")]
    action = "if TIDL did run, capture all its output, standard error and any crash included"
    return [Step(action, "tidldiag run --save tidl.log -- python3 your_script.py", "shell")]


def first_step(finding: Finding) -> Step | None:
    fixes = [fix for cause in finding.causes for fix in cause.fixes]
    steps = [*finding.collect, *fixes] if collects_first(finding) else [*fixes, *finding.collect]
    return steps[0] if steps else None


def collects_first(finding: Finding) -> bool:
    """When the causes are only guesses, evidence comes before any fix."""
    return not finding.causes or finding.causes[0].confidence == "possible" or not finding.causes[0].fixes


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
