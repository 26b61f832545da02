"""`tidldiag explain`."""

from __future__ import annotations

from tidldiag.cli import options
from tidldiag.cli.output import emit, page_width
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.lookup.answer import answer
from tidldiag.lookup.question import Question

_EXAMPLES = """examples:
  tidldiag explain pooling size              search titles, messages and causes
  tidldiag explain six-d-tensor-reaches-arm  a rule
  tidldiag explain -1110                     a status, its symbol, or a network version
  tidldiag explain am62a                     a SoC
  tidldiag explain 9.2                       an SDK or a tools tag
  tidldiag explain calibration_frames        a compile or inference option
  tidldiag explain slow                      trouble that prints no error: slow, hang or accuracy"""


def main(words: list[str]) -> int:
    description = "Looks up a rule, a status, a SoC, an SDK, an option or a topic, or searches for words."
    parser = options.new_parser("explain", description, epilog=_EXAMPLES)
    parser.add_argument("words", nargs="+", metavar="WORD", help="a name, some words, or a message in quotes")
    parser.add_argument("--sdk", metavar="VERSION", help="answer for this SDK only")
    parser.add_argument("--soc", metavar="NAME", help="answer for this SoC only")
    options.add_rules(parser)
    given = parser.parse_args(words)
    knowledge = load_knowledge(given.rules)
    with knowledge.tables.in_force():
        emit(answer(Question(" ".join(given.words), knowledge, page_width(), given.sdk, given.soc)))
    return 0
