"""Chooses the page that answers a question. An exact name gets its own page, and anything else is searched for."""

from __future__ import annotations

import dataclasses
import difflib
import re

from tidldiag.api.examples import example_finding
from tidldiag.core.errors import UsageError
from tidldiag.lookup.option_page import option_page
from tidldiag.lookup.question import Question
from tidldiag.lookup.release_pages import release_page, soc_page
from tidldiag.lookup.search_pages import known_message_page, search_page
from tidldiag.lookup.status_page import status_page
from tidldiag.lookup.topics import topic_page
from tidldiag.rendering.rule_page import rule_page
from tidldiag.rendering.terminal_text import TerminalText

_LONGEST_QUESTION = 4000
_MISTYPED_ID = 0.85
_SORT_OF_NAME = re.compile(r"^(?:sdk|soc|status|option|rule|tag|tools|topic) (?=\S+$)", re.IGNORECASE)


def answer(question: Question) -> TerminalText:
    """Return the page, or raise `UsageError` if nothing fits."""
    if len(question.text) > _LONGEST_QUESTION:
        raise UsageError(
            f"`explain` takes up to {_LONGEST_QUESTION:,} characters; give a whole log to `tidldiag` itself"
        )
    name = _SORT_OF_NAME.sub("", " ".join(question.text.split())).strip("`'\"")
    named = dataclasses.replace(question, text=name)
    for page_for in (_rule_page, status_page, topic_page, soc_page, release_page, option_page):
        if page := page_for(named):
            return page
    _refuse_mistyped_id(named)
    return known_message_page(question) or search_page(question)


def _rule_page(question: Question) -> TerminalText | None:
    rule = question.knowledge.rule_named(question.text)
    return rule_page(rule, example_finding(rule, question.knowledge), question.width) if rule else None


def _refuse_mistyped_id(question: Question) -> None:
    """A script that names a rule must fail when there is no such rule, and not get a list of others."""
    ids = [rule.id for rule in question.knowledge.rules]
    is_like_an_id = re.fullmatch(r"\w+(?:-\w+)+", question.text)
    if is_like_an_id and (close := difflib.get_close_matches(question.text, ids, 1, _MISTYPED_ID)):
        raise UsageError(f"no rule is named `{question.text}`; did you mean `{close[0]}`?")
