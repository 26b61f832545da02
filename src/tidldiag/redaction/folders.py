"""Finds the names of users in paths outside the home folders."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from tidldiag.redaction.finder import NAME, Finder, Private
from tidldiag.redaction.vocabulary import is_common, listed, words_of

_LOGIN = re.compile(r"(?!tmp|pip-)[A-Za-z]{1,20}[._-]?[A-Za-z]{2,20}\d{0,10}|[a-z]{1,2}\d{3,10}|\d{5,10}")
_FOLDER = re.compile(r"[\w.+-]+(?=[\\/])")
_OWN_FOLDERS = r"Desktop|Documents|Downloads|\.cache|\.local|\.conda|\.pyenv|(?:mini|ana)conda\d?|miniforge3"


def _may_be_user(name: str) -> bool:
    """A name that starts with a technical word, such as `yolov5` or `tidl_tools`, is taken to be technical."""
    first = [word for word in words_of(name)[:1] if len(word) > 2]
    return bool(_LOGIN.fullmatch(name)) and not any(map(is_common, [name, *first]))


def _is_shared(name: str) -> bool:
    return len(name) == 1 or name.lower().rstrip("0123456789_-") in listed("shared_folders")


class _OnSharedDisks(Finder):
    """Hides the first two folders of a shared disk that are not places to keep things: a team's, and a user's."""

    def find(self, text: str) -> Iterator[Private]:
        for path in self._pattern.finditer(text):
            folders = list(_FOLDER.finditer(text, *path.span("folders")))
            if path["drive"] or (len(folders[0][0]) > 1 and _is_shared(folders[0][0])):
                named = [folder for folder in folders if not _is_shared(folder[0])]
                for folder in takewhile(lambda folder: _may_be_user(folder[0]), named[:2]):
                    yield Private("user", *folder.span(), is_sure=False)


FINDERS = (
    Finder(
        "/tmp/",
        r"/tmp/(?!pip-)(?:[A-Za-z]{1,20}[-_]){1,2}(?P<user>[a-z]{3,32}\d{0,10})(?![\w.-])",
        lambda match: _may_be_user(match["user"]),
        is_sure=False,
    ),
    Finder(
        "/|\\",
        rf"[\\/](?P<user>{NAME})[\\/]{{1,2}}(?:{_OWN_FOLDERS})\b",
        lambda match: _may_be_user(match["user"]) and not _is_shared(match["user"]),
        is_sure=False,
    ),
    _OnSharedDisks(
        "/|\\",
        r"(?:(?:(?<![\w/.~])|(?<=%3A)|\.(?:zip|tar|t?gz|xz|bz2))(?:/opt|/var)?/|\b(?P<drive>[C-Z]):[\\/]{1,2})"
        r"(?P<folders>(?:[\w.+-]{1,64}[\\/]{1,2}){1,8})",
    ),
)
