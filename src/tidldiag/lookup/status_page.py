"""The page for a number or symbol that TIDL prints: a status, a tool's return code or a network version."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from tidldiag.api.examples import diagnose_example
from tidldiag.context.status import readings, wait_status
from tidldiag.core.errors import UsageError
from tidldiag.core.results import Finding
from tidldiag.diagnosis.conclusion import first_step
from tidldiag.knowledge.fitting_releases import describe
from tidldiag.knowledge.rules.model import Rule
from tidldiag.knowledge.tool_releases import releases_with_net_version
from tidldiag.lookup.question import Question
from tidldiag.rendering.finding_text import step
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import with_condition

_NUMBER = re.compile(r"-?\d{1,12}|0[xX][0-9a-fA-F]+")
_SYMBOL = re.compile(r"(?i:TIDL|VX|TIVX|IALG)_\w+")


def status_page(question: Question) -> TerminalText | None:
    code = question.text
    is_number = bool(_NUMBER.fullmatch(code))
    if not is_number and not (_SYMBOL.fullmatch(code) and readings(code)):
        return None
    sdk = question.facts().get("sdk")
    sdks = sdk.values if sdk else ()
    found = readings(code, sdks) or readings(f"-{code}", sdks)
    meanings = [(one["sdks"], f"{one['symbol']}{_number(one['code'])}: {one['meaning']}") for one in found]
    meanings += [*_as_network_version(code), *(() if found else _as_return_code(code))]
    if not meanings:
        raise UsageError(f"{code} is not a status that tidldiag knows{' in that SDK' if sdks else ''}")
    page = TerminalText(question.width)
    if len(meanings) > 1:
        page.paragraph("its meaning depends on the SDK", (f"status {code}: ", "bold"))
    else:
        page.line((f"status {code}", "bold"))
    numbers = {one["code"] for one in found}
    rules = [rule for rule in question.knowledge.rules if _is_about(rule, numbers)]
    for rule in rules if is_number else ():
        if finding := _finding(rule, f"-{code.lstrip('-')}", question):
            _add_causes(page, rule, finding)
    for label, meaning in meanings:
        page.gap()
        page.line((f"{label}:", "bold"))
        page.paragraph(meaning, indent=2)
    page.gap()
    for rule in rules:
        page.line(f"For causes and fixes: tidldiag explain {rule.id}")
    return page


def _number(code: int | None) -> str:
    return "" if code is None else f" ({code})"


def _as_network_version(word: str) -> Iterator[tuple[str, str]]:
    if fitting := releases_with_net_version(word):
        tags = " or ".join(f"`{release.tag}`" for release in fitting)
        sdk = describe(fitting, None)["name"]
        yield (
            "network version",
            f"A network file that starts with this number was compiled by the tools of {sdk} (tag {tags}). "
            "It runs only on a board whose firmware expects the same number.",
        )


def _as_return_code(code: str) -> Iterator[tuple[str, str]]:
    ended = wait_status(int(code)) if code.isdecimal() else {}
    if any(ended.values()):
        how = f"was killed by {ended['signal']}" if ended["signal"] else f"exited with status {ended['exit']}"
        yield "return code of a tool that the compiler ran", f"the tool {how}"


def _is_about(rule: Rule, numbers: Collection[int]) -> bool:
    tests = (test for pattern in rule.when[0].patterns for test in pattern.tests if test.operator == "is")
    return any(test.field == "status" and value in numbers for test in tests for value in test.value)


def _finding(rule: Rule, status: str, question: Question) -> Finding | None:
    """Diagnose the shortest of the rule's examples that has this status, so that both tell the same story."""
    examples = [example for example in rule.examples if example.fires and status in example.log.split()]
    if not examples:
        return None
    example = min(examples, key=lambda one: len(one.log))._replace(sdk=question.sdk, soc=question.soc)
    return next((one for one in diagnose_example(example, question.knowledge).findings if one.rule == rule.id), None)


def _add_causes(page: TerminalText, rule: Rule, finding: Finding) -> None:
    page.gap()
    page.paragraph(finding.title, style="bold")
    page.gap()
    page.paragraph(" ".join(rule.about.split()))
    page.gap()
    for cause in finding.causes:
        page.paragraph(with_condition(cause.summary, cause.condition), (f"cause ({cause.confidence}): ", "bold"))
    if first := first_step(finding):
        page.gap()
        step(page, first, 0)
