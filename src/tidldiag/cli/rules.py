"""`tidldiag rules`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tidldiag.api.examples import check_examples, example_finding, unfit_steps
from tidldiag.cli import options
from tidldiag.cli.inputs import Inputs
from tidldiag.cli.output import check_outputs, emit, page_width, say
from tidldiag.core.errors import RulePackError, UsageError
from tidldiag.core.serialize import to_json
from tidldiag.diagnosis.why import checks
from tidldiag.knowledge.packs import Knowledge, load_knowledge
from tidldiag.knowledge.resources import KNOWLEDGE_BASE, SCHEMAS
from tidldiag.knowledge.rules.model import Rule
from tidldiag.knowledge.rules.vocabulary import Vocabulary
from tidldiag.knowledge.rules.yaml_file import did_you_mean
from tidldiag.rendering.rule_page import rule_reference
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import counted


def main(words: list[str]) -> int:
    parser = options.new_parser("rules", "Lists, checks and debugs rules.")
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    commands = {}
    for name, handler, text in (
        ("list", _list, "list the rules"),
        ("check", _check, "lint the rules, then run their examples"),
        ("why", _why, "show which of a rule's conditions hold on a log"),
        ("kinds", _kinds, "list the event kinds and fields that a rule may use"),
        ("schema", _schema, "print the JSON Schema of a rule file"),
        ("docs", _docs, "write the rule reference as Markdown"),
    ):
        commands[name] = actions.add_parser(name, help=text, description=text, allow_abbrev=False)
        commands[name].set_defaults(handler=handler)
        (options.add_context if name == "why" else options.add_rules)(commands[name])
    commands["list"].add_argument("--format", choices=("text", "json"), default="text")
    commands["check"].add_argument("packs", nargs="*", type=Path, metavar="DIR", help="the same as --rules")
    options.add_compile_options(commands["why"])
    commands["why"].add_argument("rule", metavar="RULE")
    commands["why"].add_argument("logs", nargs="*", metavar="LOG")
    commands["docs"].add_argument("folder", type=Path, metavar="DIR")
    options.add_force(commands["docs"])
    given = parser.parse_args(words)
    given.handler(given)
    return 0


def rule_or_fail(knowledge: Knowledge, name: str) -> Rule:
    rule = knowledge.rule_named(name)
    if rule is None:
        hint = did_you_mean(name, (rule.id for rule in knowledge.rules)) or "; `tidldiag rules list` shows them all"
        raise UsageError(f"no rule is named `{name}`{hint}")
    return rule


def _list(given: argparse.Namespace) -> None:
    rules = sorted(load_knowledge(given.rules).rules, key=lambda rule: (rule.area, rule.id))
    headings = ("rule", "area", "severity", "summary")
    rows = [(rule.id, rule.area, rule.severity, rule.summary) for rule in rules]
    page = TerminalText()
    page.table(headings, rows)
    emit(to_json([dict(zip(headings, row, strict=True)) for row in rows]) if given.format == "json" else page)


def _check(given: argparse.Namespace) -> None:
    folders = [*given.rules, *given.packs]
    knowledge = load_knowledge(folders)
    # A pack may mean to take over a built-in rule's logs, so only its own examples bind it.
    rules = [r for r in knowledge.rules if not folders or any(Path(r.path).is_relative_to(f) for f in folders)]
    rules = rules or list(knowledge.rules)
    checked = [check_examples(rule, knowledge) for rule in rules]
    mistakes = [mistake for one in checked for mistake in one.mistakes]
    for part in (part for one in checked for part in one.unshown):
        say(f"warning: {part}")
    for step in (step for rule in rules for step in unfit_steps(rule, knowledge)):
        if Path(step.path).is_relative_to(KNOWLEDGE_BASE):
            mistakes.append(step)
        else:  # A pack that passed an earlier release's check still passes.
            say(f"warning: {step}")
    if mistakes:
        raise RulePackError(mistakes)
    examples = sum(len(rule.examples) for rule in rules)
    emit(f"{counted(len(rules), 'rule')} and {counted(examples, 'example')} checked: no mistakes\n")


def _why(given: argparse.Namespace) -> None:
    diagnoser = options.diagnoser(given)
    rule = rule_or_fail(diagnoser.knowledge, given.rule)
    runs = Inputs(given.logs).incident(diagnoser).runs
    page = TerminalText(page_width())
    for number, run in enumerate(runs, 1):
        page.gap()
        page.line((f"run {number}: {run.source}, lines {run.first_line} to {run.last_line}", "bold"))
        try:
            for holds, text in checks(rule, run, diagnoser.knowledge):
                page.paragraph(text, ("yes  ", "green") if holds else ("no   ", "bold red"), indent=2)
        except Exception as error:  # A pack's own condition may raise anything.
            page.paragraph(f"a rule failed while matching: {error}", ("no   ", "bold red"), indent=2)
    if not runs:
        page.line("the log has no events, so no rule can fire")
    emit(page)


def _kinds(given: argparse.Namespace) -> None:
    knowledge = load_knowledge(given.rules)
    vocabulary = Vocabulary(knowledge.grammar, knowledge.kinds)
    page = TerminalText()
    rows = (
        (
            kind,
            ",".join(sorted(name for name, kinds in vocabulary.groups.items() if kind in kinds)),
            " ".join(f"{name}:{type_}" for name, type_ in fields.items()),
        )
        for kind, fields in sorted(vocabulary.fields.items())
    )
    page.table(("kind", "groups", "fields"), rows)
    emit(page)


def _schema(given: argparse.Namespace) -> None:
    emit((SCHEMAS / "rule.schema.json").read_text(encoding="utf-8"))


def _docs(given: argparse.Namespace) -> None:
    knowledge = load_knowledge(given.rules)
    examples = {rule.id: example_finding(rule, knowledge) for rule in knowledge.rules}
    try:
        given.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {given.folder}: {error.strerror}") from error
    pages = rule_reference(list(knowledge.rules), examples)
    check_outputs([(given.folder / name, "rule page") for name in pages], given.rules, given.force)
    for name, text in pages.items():
        emit(text, given.folder / name)
