"""A rule, as typed objects. docs/rule-language.md explains each part."""

from typing import Any, NamedTuple

from tidldiag.core.results import Basis, Confidence, Severity

Applies = dict[str, tuple[str, ...]]


class FieldTest(NamedTuple):
    field: str
    operator: str
    value: Any


class Pattern(NamedTuple):
    kinds: frozenset[str]
    within: frozenset[str]
    levels: frozenset[str]
    origins: frozenset[str]
    tests: tuple[FieldTest, ...]
    after: str
    before: str
    near: int


class Slot(NamedTuple):
    """A name for an event that matches any of the patterns, or with `gathers` for all such events."""

    name: str
    patterns: tuple[Pattern, ...]
    gathers: bool
    cited: bool


class NamedFact(NamedTuple):
    """An expression, or else the events that match a slot. With `is_test`, only whether any does."""

    name: str
    expression: str
    slot: Slot | None
    is_test: bool
    uses: tuple[str, ...]  # The named facts in the expression.


class StepVariant(NamedTuple):
    guard: str
    action: str
    snippet: str
    source: str


class StepRule(NamedTuple):
    action: str
    snippet: str
    language: str
    basis: Basis
    source: str
    applies: Applies
    guards: tuple[str, ...]
    file_line: int
    is_check: bool = False
    variants: tuple[StepVariant, ...] = ()  # The first whose condition holds words the step.


class Evidence(NamedTuple):
    guard: str
    then: str
    because: str


class CauseRule(NamedTuple):
    summary: str
    confidence: Confidence
    because: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    fixes: tuple[StepRule, ...]
    applies: Applies
    guard: str


class Example(NamedTuple):
    log: str
    files: tuple[str, ...]
    events: tuple[dict[str, Any], ...]
    options: dict[str, Any]
    fires: bool  # Otherwise it is a near miss.
    line: int  # Where the rule fires: at this line of the log, or else at this location.
    location: str
    says: tuple[str, ...]
    omits: tuple[str, ...]
    first: bool
    sdk: str | None
    soc: str | None
    file_line: int


class Rule(NamedTuple):
    id: str
    area: str
    path: str
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    summary: str
    title: str
    titles_if: tuple[tuple[str, str], ...]  # Each is a condition, and the title that takes over if it holds.
    about: str
    severity: Severity
    severity_if: tuple[tuple[Severity, str], ...]
    tells_cause: bool
    follows: bool  # Its line only passes a failure on, so it folds under any error before it.
    general: bool
    recognises: str  # `message`, or for an error that no rule knows its `family`, a `failure` or `anything`.
    inconclusive: bool | str  # True, or "always" if even a warning leaves the verdict unknown.
    supersedes: tuple[str, ...]
    remakes: tuple[str, ...]  # The kinds of evidence that its fix makes anew, so that they need no other repair.
    applies: Applies
    when: tuple[Slot, ...]
    decisive_kinds: frozenset[str]  # Empty if an event of any kind may be decisive.
    also: tuple[Slot, ...]
    values: tuple[tuple[str, str], ...]
    facts: tuple[str, ...]  # The named facts that it uses.
    unless: tuple[Pattern, ...]
    guard: str
    explains: tuple[Pattern, ...]
    subjects: str
    causes: tuple[CauseRule, ...]
    collect: tuple[StepRule, ...]
    examples: tuple[Example, ...]


class TableFile(NamedTuple):
    """One file of a reference table, with its YAML as plain values."""

    path: str
    data: Any


class Contents(NamedTuple):
    """What the YAML files of the packs hold. `kinds` has the fields of the events that no grammar gives."""

    rules: tuple[Rule, ...]
    facts: dict[str, NamedFact]
    kinds: dict[str, dict[str, str]]
    tables: dict[str, list[TableFile]]  # Only those that users' packs add or change.
    steps: dict[str, Any]  # The shared steps as written, for later packs to use.
    phrases: tuple[str, ...] = ()  # The texts that patterns ask for with `contains`.
