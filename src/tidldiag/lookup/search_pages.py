"""The pages for words that name nothing: the diagnosis of a pasted message, or the results of a search."""

from __future__ import annotations

import io
import re
import textwrap

from tidldiag.api.pipeline import read_incident, report_on
from tidldiag.core.errors import UsageError
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.lookup.entries import entries
from tidldiag.lookup.question import Question
from tidldiag.lookup.ranking import Hit, Index, Passage, words_in
from tidldiag.lookup.tables import LOOKUP
from tidldiag.rendering.finding_text import best_answer
from tidldiag.rendering.terminal_text import TerminalText

_RESULTS_SHOWN = 8
_EXCERPT_CHARS = 180


def known_message_page(question: Question) -> TerminalText | None:
    """Diagnose the words as a log. A catch-all's answer is left to the search, which may find a better one."""
    knowledge = question.knowledge
    log = Input("message", io.BytesIO(question.text.encode(errors="replace")))
    finding = report_on(read_incident([log], Incident(knowledge, question.facts()))).top
    rule = knowledge.rule_named(finding.rule) if finding else None
    if finding is None or rule is None or rule.general or rule.inconclusive:
        return None
    page = TerminalText(question.width)
    best_answer(page, finding)
    page.gap()
    page.paragraph(
        f"`tidldiag explain {rule.id}` has the background. The whole log may tell more: `tidldiag your.log`",
        style="dim",
    )
    return page


def search(question: Question) -> tuple[list[Hit], dict[str, str]]:
    """Return the results, and the words that were corrected to find them."""
    table = LOOKUP()
    index = Index(entries(question.knowledge), table.ignored_words.split(), table.synonyms)
    return index.search(question.text), index.corrections(question.text)


def search_page(question: Question) -> TerminalText:
    hits, corrections = search(question)
    if not hits:
        asked = textwrap.shorten(question.text, 80, placeholder=" ...")
        raise UsageError(f"nothing matches `{asked}`; try fewer words, or give the whole log to `tidldiag` itself")
    page = TerminalText(question.width)
    for typed, meant in corrections.items():
        page.paragraph(f"Searching for `{meant}` in place of `{typed}`.", style="dim")
    words = [corrections.get(word, word) for word in words_in(question.text)]
    for entry, passage, _ in hits[:_RESULTS_SHOWN]:
        page.gap()
        page.paragraph(entry.summary, (f"{entry.name}: ", "bold"))
        if passage.label:
            page.paragraph(_excerpt(passage, words), (f"{passage.label}: ", "dim"), indent=2)
    page.gap()
    if len(hits) > _RESULTS_SHOWN:
        page.paragraph(f"These are the best {_RESULTS_SHOWN} of {len(hits)} results.", style="dim")
    page.line((f"For a whole page: tidldiag explain {hits[0].entry.name}", "dim"))
    return page


def _excerpt(passage: Passage, words: list[str]) -> str:
    """Return a message, or else the sentence that has most of the words."""
    sentences = [passage.text] if passage.label == "message" else re.split(r"(?<=\w\.) (?=[A-Z`])", passage.text)
    best = max(sentences, key=lambda sentence: sum(word in sentence.lower() for word in words))
    return textwrap.shorten(best, _EXCERPT_CHARS, placeholder=" ...")
