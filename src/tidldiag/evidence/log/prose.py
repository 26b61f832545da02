"""Tells a sentence that mentions a message from a log line that holds it."""

from __future__ import annotations

import re
from itertools import takewhile

_PERSONAL = frozenset(
    """
    i i'm i've i'd i'll we we're we've you you're you've my our your me us hi hello thanks anyone anybody
    """.split()
)
_COMMON = frozenset(
    """
    a an the is are was were be been it its it's this that these those there with without when while if whether or
    but so because about like what why how which does do did don't doesn't didn't isn't no not never any still see
    saw seen seeing get gets got getting says said say means mean meant shows message seems usually same also should
    would could can might have has had
    """.split()
)
# A command that searches for a message quotes it too.
_SEARCHERS = frozenset(["grep", "egrep", "fgrep", "zgrep", "rg", "awk", "sed"])
_GOES_ON = re.compile(r" (?:was (?!false|not)|means |happens |occurs |appears |comes from )")
_REPORTS = re.compile(
    r"\b(?:see|seeing|get|got|getting|prints|(?:fails?|failed|stops?|crashes) with)"
    r"(?: (?:an?|the|this|error|message))* [`\"']$"
)
_TAKES_BACK = re.compile(r"\b(?:if|you|no|not|never|but|now|last|used to|anymore)\b|n't", re.IGNORECASE)
_LETTERS = re.compile(r"[A-Za-z]{2}")
_STAMP = re.compile(r".*\d:\d\d:\d\d\S* ")
_PREFIX = re.compile(r".*(?:\d:\d\d:\d\d\S*|\d ?s:|\]:?| \||[a-z]{3}[.!]) ")
_LEVEL = re.compile(r"error|\berr\b|fatal|critical|panic|\[e\]|^e/|\.c\w+:\d+\]", re.IGNORECASE)
_SHOUTED = re.compile(r"FAILED[!:]+")  # What follows may well address the user.
_TITLE = re.compile(
    r"[#* ]*(?:Subject: |(?:R[Ee]: |\[(?:Resolved|FAQ)\] )*"
    r"(?:(?:SK|EVM|PROCESSOR-SDK|EDGE-AI)-[A-Z0-9-]+|(?:TDA[234]|AM[56][0-9]|DRA[78]|J7[0-9]{2})[A-Z0-9-]*): )"
)
_WORDS_READ = 8
_SHORT_MESSAGE = 32


def is_mention(before: str, after: str, literal_chars: int, takes_rest: bool) -> bool:
    """Judge by the words on either side of a message. `takes_rest` means that `after` may be part of it."""
    if not _LETTERS.search(before) and not _LETTERS.search(after):
        return False
    before = _own_words(before).rstrip()
    if not takes_rest and _GOES_ON.match(after):
        return True
    if _REPORTS.search(before) and not _TAKES_BACK.search(f"{before} {after.partition(before[-1])[2]}"):
        return False
    # "I get this: ..." goes on to quote the log.
    leading = [] if before.endswith((":", "]", "|")) else before.split()[-_WORDS_READ:]
    ahead, behind = _wordiness(leading), _wordiness(after.split()[:_WORDS_READ])
    quoted = before.endswith(("`", '"', "'"))
    if ahead >= 2 - quoted or (ahead and behind >= 2) or not _SEARCHERS.isdisjoint(leading):
        return True
    if takes_rest:
        return False
    return behind >= 2 if quoted else literal_chars < _SHORT_MESSAGE and after[:1] in " ,.?" and behind >= 3


def is_title(line: str) -> bool:
    """A thread on TI's forum is titled with a part number, and often with the error, which is not output."""
    return _TITLE.match(line) is not None


def is_prose(line: str, is_record: bool) -> bool:
    """Judge a line in which only a word such as "error" was found. A logger's record may hold a whole sentence."""
    stamp = _STAMP.match(line[:400])
    words = line[stamp.end() if stamp else 0 : 400].split()
    if is_record:
        words = list(takewhile(lambda word: not _LEVEL.search(word), words))
    elif words and line.endswith("?"):
        return True
    else:
        words = list(takewhile(lambda word: not _SHOUTED.fullmatch(word), words))
    return _wordiness(words) >= max(2 if is_record else 4, len(words) // (3 if is_record else 2))


def _own_words(text: str) -> str:
    """Drop earlier sentences, and a prefix, which may hold any words, such as the name of a CI step."""
    prefix = _PREFIX.match(text)
    return text[prefix.end() :] if prefix else text


def _wordiness(words: list[str]) -> float:
    plain = [word.rstrip(",.?!").lower() for word in words if word not in ("i", "us", "A")]
    return sum(word in _COMMON for word in plain) if _PERSONAL.isdisjoint(plain) else float("inf")
