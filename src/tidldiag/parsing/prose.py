"""Tells a sentence that mentions a message from a log line that holds it."""

from __future__ import annotations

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
_WORDS_READ = 8
_SHORT_MESSAGE = 32


def is_mention(before: str, after: str, literal_chars: int) -> bool:
    """Judge by the words on either side of a message."""
    before = before.rstrip()
    introduced = before.endswith((":", "]", "|"))  # "I get this: ..." goes on to quote the log.
    if not introduced and _is_sentence(before[-200:].split()[-_WORDS_READ:], enough=2):
        return True
    quoted = before.endswith(("`", '"', "'"))
    if quoted or literal_chars < _SHORT_MESSAGE:
        return (quoted or after[:1] in " ,.?") and _is_sentence(after[:200].split()[:_WORDS_READ], enough=3 - quoted)
    return False


def is_prose(line: str) -> bool:
    """Judge a line in which only a word such as "error" was found."""
    words = line[:400].split()
    return line.endswith("?") or _is_sentence(words, enough=max(4, len(words) // 3))


def _is_sentence(words: list[str], enough: int) -> bool:
    plain = [word.rstrip(",.?!").lower() for word in words if word not in ("i", "us", "I:", "A")]
    return any(word in _PERSONAL for word in plain) or sum(word in _COMMON for word in plain) >= enough
