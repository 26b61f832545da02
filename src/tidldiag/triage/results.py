"""The result of a triage. Field names are the keys of its JSON."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from tidldiag.core import serialize
from tidldiag.core.results import Verdict
from tidldiag.core.version import __version__
from tidldiag.rendering.figures import size_text

if TYPE_CHECKING:
    import pandas

SCHEMA_VERSION = 1
UNREADABLE = "unreadable"  # The group of the logs that could not be read.
BY_NAME = "its name is not that of a log"
Figure = Literal["offloaded", "subgraphs", "cycles", "memory_kb", "latency_ms", "fps"]
_FIGURE_LABELS = {"offloaded": "offloaded nodes", "memory_kb": "memory", "latency_ms": "ms for each frame"}
# The columns of the CSV, with each one's type in a frame.
COLUMNS = {
    **dict.fromkeys(("name", "path", "verdict", "rule", "summary", "title", "subjects"), "string"),
    "line": "Int64",
    **dict.fromkeys(("text", "first_step", "change"), "string"),
    **dict.fromkeys(("offloaded", "total_nodes", "subgraphs", "cycles"), "Int64"),
    "memory_kb": "Float64",
    "regressions": "string",
    **dict.fromkeys(("latency_ms", "fps"), "Float64"),
}


@dataclass(frozen=True, slots=True)
class RunFigures:
    """What one run shows. `cycles` sums its layers, and `memory_kb` what it needs of every pool."""

    offloaded: int | None = None
    total_nodes: int | None = None
    subgraphs: int | None = None
    cycles: int | None = None
    memory_kb: float | None = None
    latency_ms: float | None = None
    fps: float | None = None


@dataclass(frozen=True, slots=True)
class Regression:
    """A figure that is worse than in the baseline, by more than its threshold."""

    figure: Figure
    before: float
    after: float

    def __str__(self) -> str:
        before, after = (size_text(n) if self.figure == "memory_kb" else f"{n:,}" for n in (self.before, self.after))
        change = (self.after - self.before) / self.before if self.before else 0
        percent = f" ({change:+.0%})" if abs(change) >= 0.01 else ""
        return f"{_FIGURE_LABELS.get(self.figure, self.figure)}: {before} -> {after}{percent}"


@dataclass(frozen=True, slots=True)
class TriagedLog:
    """One log. `name` is its path below the folder, by which a baseline finds it, and `group` is its root cause.

    Each figure is the worst of the log's runs, and `run_figures` has those of every run that shows any.
    """

    name: str
    path: str
    verdict: Verdict
    group: str = ""
    rule: str = ""
    summary: str = ""
    title: str = ""
    subjects: tuple[str, ...] = ()
    line: int | None = None
    text: str = ""
    first_step: str = ""
    change: Literal["new", "fixed", "unchanged"] | None = None
    report: str = ""
    identities: tuple[str, ...] = ()
    offloaded: int | None = None
    total_nodes: int | None = None
    subgraphs: int | None = None
    cycles: int | None = None
    memory_kb: float | None = None
    latency_ms: float | None = None
    fps: float | None = None
    run_figures: tuple[RunFigures, ...] = ()
    regressions: tuple[Regression, ...] = ()
    digest: str = ""  # The SHA-256 of the file. Earlier releases' baselines have none.

    def regressions_text(self) -> str:
        return "; ".join(map(str, self.regressions))

    def row(self) -> dict[str, Any]:
        """Return the value of each of `COLUMNS`."""
        lists = {"subjects": ", ".join(self.subjects), "regressions": self.regressions_text()}
        return {name: getattr(self, name) for name in COLUMNS} | lists


@dataclass(frozen=True, slots=True)
class SkippedFile:
    """A file that was not counted as a log, and why."""

    name: str
    reason: str


@dataclass(frozen=True)
class Subject:
    """A value that a rule names, such as an operator, and how many logs have it."""

    name: str
    count: int


@dataclass(frozen=True)
class Group:
    """The logs that share a root cause. `rule` is empty where no rule knows it."""

    key: str
    rule: str
    summary: str
    verdict: Verdict
    count: int
    subjects: tuple[Subject, ...]
    logs: tuple[str, ...]


@dataclass(frozen=True)
class Baseline:
    """The names of logs by how they compare with an earlier triage.

    `missing` ones were not found this time, and `not_compared` ones have a figure in only one of the two.
    """

    new: tuple[str, ...]
    fixed: tuple[str, ...]
    unchanged: tuple[str, ...]
    missing: tuple[str, ...]
    regressed: tuple[str, ...] = ()
    not_compared: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class Triage:
    """Many logs, grouped by root cause: failures first, and the largest group first."""

    verdict: Verdict
    groups: tuple[Group, ...]
    logs: tuple[TriagedLog, ...]
    skipped: int = 0
    baseline: Baseline | None = None
    redacted: tuple[str, ...] = ()
    tidldiag_version: str = __version__
    skipped_files: tuple[SkippedFile, ...] = ()

    def to_dict(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> dict[str, Any]:
        return {"schema_version": SCHEMA_VERSION, **serialize.to_plain(shown(self, redact, redact_terms))}

    def to_json(self, *, redact: bool = False, redact_terms: Iterable[str] = ()) -> str:
        """Return the JSON that a later triage takes as its baseline."""
        return serialize.to_json(self.to_dict(redact=redact, redact_terms=redact_terms))

    def to_frame(self) -> pandas.DataFrame:
        """Return one row for each log."""
        from tidldiag.rendering.frames import frame

        return frame((log.row() for log in self.logs), **COLUMNS)

    def __repr__(self) -> str:
        return f"<Triage {self.verdict}: {len(self.logs)} logs in {len(self.groups)} groups>"


def shown(triage: Triage, redact: bool, terms: Iterable[str]) -> Triage:
    if not redact and not terms:
        return triage
    from tidldiag.redaction.redactor import Redactor

    redactor = Redactor(terms, automatic=redact)
    redactor.learn_from(triage)
    hidden = redactor.within(triage)
    return dataclasses.replace(hidden, redacted=redactor.hidden_kinds())
