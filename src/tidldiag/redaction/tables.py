"""The table of the words that redaction must know."""

from __future__ import annotations

from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class WordLists(NamedTuple):
    """Each is a text of lower-case words. `redaction.yaml` says what they are for."""

    teaching_events: str
    shared_users: str
    boards: str
    board_suffixes: str
    platforms: str
    unit_endings: str
    public_hosts: str
    common_words: str
    shared_folders: str
    prose_words: str
    sdk_builds: str
    version_words: str
    token_kinds: str
    pass_kinds: str


REDACTION = Table("redaction", WordLists)
