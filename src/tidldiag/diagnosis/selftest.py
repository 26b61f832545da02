"""Runs a rule's examples against the whole pack, and checks the syntax of the snippets that they produce."""

from __future__ import annotations

import ast
import functools
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence

from tidldiag.core.errors import Mistake, TidldiagError
from tidldiag.core.results import Finding, Step
from tidldiag.diagnosis.advice import GUESS
from tidldiag.knowledge.rules.model import Example, Rule

# Diagnoses an example, and returns the findings and the notices.
Diagnoser = Callable[[Example], tuple[Sequence[Finding], Sequence[str]]]


def example_mistakes(rule: Rule, diagnose: Diagnoser) -> Iterator[Mistake]:
    for example in rule.examples:
        try:
            findings, notices = diagnose(example)
            expected = {term for term in example.says if any(term in notice for notice in notices)}
            unexpected = [notice for notice in notices if not any(term in notice for term in expected)]
            rest = example._replace(says=tuple(term for term in example.says if term not in expected))
            problems = [*unexpected, *_problems(rule, rest, findings)]
        except TidldiagError as error:
            problems = [str(error)]
        yield from (Mistake(rule.path, example.file_line, problem) for problem in problems)


def steps_of(finding: Finding) -> list[Step]:
    return [*(fix for cause in finding.causes for fix in cause.fixes), *finding.collect]


def _place(line: int, location: str | None) -> str:
    return f"`{location}`" if location else f"line {line}"


def _problems(rule: Rule, example: Example, findings: Sequence[Finding]) -> Iterator[str]:
    own = next((finding for finding in findings if finding.rule == rule.id), None)
    if not example.fires:
        if own and own.condition != GUESS:  # Every near miss is also a short paste.
            yield f"the rule fires on {_place(own.evidence[0].line, own.evidence[0].location)} of this near miss"
        return
    if own is None:
        yield f"the rule does not fire on this example (found: {', '.join(f.rule for f in findings) or 'nothing'})"
        return
    cited, wanted = _place(own.evidence[0].line, own.evidence[0].location), _place(example.line, example.location)
    if cited != wanted:
        yield f"the rule cites {cited} of this example, not {wanted}"
    if example.first and findings[0] is not own:
        yield f"{findings[0].rule} ranks before the rule on this example; if that is right, add `first: false`"
    steps = steps_of(own)
    reasons = [text for cause in own.causes for text in (f"{cause.confidence}: {cause.summary}", *cause.because)]
    text = " ".join([f"{own.severity}: {own.title}", *reasons, *(f"{step.action} {step.snippet}" for step in steps)])
    yield from (f"the finding does not say `{term}`" for term in example.says if term not in text)
    yield from (f"the finding says `{term}`" for term in example.omits if term in text)
    if not steps and own.severity != "info":
        yield "the finding offers nothing to do on this example"
    for step in steps:
        if problem := syntax_problem(step.snippet or "", step.language):
            yield f"the snippet of `{step.action[:40]}` is not valid {step.language}: {problem}"


@functools.lru_cache(maxsize=1024)
def syntax_problem(snippet: str, language: str | None) -> str | None:
    """Parse a snippet without running it. Shell is checked only where bash is installed."""
    if language == "python":
        try:
            ast.parse(snippet)
        except SyntaxError as error:
            return error.msg
    elif language == "shell" and (bash := shutil.which("bash")):
        done = subprocess.run([bash, "-n"], input=snippet.encode(), capture_output=True, check=False)
        return done.stderr.decode(errors="replace").split("\n")[0] or None
    return None
