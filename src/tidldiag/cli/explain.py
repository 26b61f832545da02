"""`tidldiag explain`."""

from __future__ import annotations

import re

from tidldiag.api.examples import example_finding
from tidldiag.cli import options
from tidldiag.cli.output import emit, page_width
from tidldiag.cli.rules import rule_or_fail
from tidldiag.context.facts import given_facts
from tidldiag.context.status import readings, wait_status
from tidldiag.core.errors import UsageError
from tidldiag.knowledge.packs import Knowledge, load_knowledge
from tidldiag.knowledge.release_table import lines_with_net_version
from tidldiag.rendering.rule_page import rule_page
from tidldiag.rendering.terminal_text import TerminalText


def main(words: list[str]) -> int:
    parser = options.new_parser("explain", "Shows a rule's page, or what a status code means in each SDK.")
    parser.add_argument("name", metavar="RULE|STATUS", help="a rule id, a status such as -1110, or its symbol")
    parser.add_argument("--sdk", metavar="VERSION", help="give a status's meaning in this SDK only")
    options.add_rules(parser)
    given = parser.parse_args(words)
    knowledge = load_knowledge(given.rules)
    if re.fullmatch(r"-?\d{1,12}|0[xX][0-9a-fA-F]+|(?i:TIDL|VX|TIVX|IALG)_\w+", given.name):
        sdk = given_facts(given.sdk, None).get("sdk")
        emit(_status_page(given.name, sdk.values if sdk else (), knowledge))
    else:
        rule = rule_or_fail(knowledge, given.name)
        emit(rule_page(rule, example_finding(rule, knowledge), page_width()))
    return 0


def _status_page(code: str, sdks: tuple[str, ...], knowledge: Knowledge) -> TerminalText:
    found = readings(code, sdks) or readings(f"-{code}", sdks)
    ended = wait_status(int(code)) if code.isdecimal() else {}
    meanings = [(f"{r['sdks']}: ", f"{r['symbol']}{_number(r['code'])}: {r['meaning']}") for r in found]
    if releases := lines_with_net_version(code):
        meanings.append(("network version: ", f"the word of SDK {' or '.join(releases)}"))
    if not found and any(ended.values()):
        how = f"was killed by {ended['signal']}" if ended["signal"] else f"exited with status {ended['exit']}"
        meanings.append(("return code of a tool that the compiler ran: ", f"the tool {how}"))
    if not meanings:
        raise UsageError(f"{code} is not a status that tidldiag knows{' in that SDK' if sdks else ''}")
    page = TerminalText(page_width())
    page.paragraph("its meaning depends on the SDK" if len(meanings) > 1 else "", (f"status {code}: ", "bold"))
    for label, meaning in meanings:
        page.gap()
        page.line((label.rstrip(), "bold"))
        page.paragraph(meaning, indent=2)
    numbers = {reading["code"] for reading in found}
    for rule in knowledge.rules:
        tests = [test for pattern in rule.when[0].patterns for test in pattern.tests if test.operator == "is"]
        if any(test.field == "status" and numbers.intersection(test.value) for test in tests):
            page.gap()
            page.line(f"For causes and fixes: tidldiag explain {rule.id}")
    return page


def _number(code: int | None) -> str:
    return "" if code is None else f" ({code})"
