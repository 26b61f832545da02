"""The names of the user and the machine that make the report, which a log may hold with no sign of what they are."""

from __future__ import annotations

import contextlib
import getpass
import os
import platform
from collections.abc import Iterator

from tidldiag.redaction.private_values import find_private, identifies
from tidldiag.redaction.vocabulary import is_common


def own_names() -> list[tuple[str, str]]:
    """Return the kind and the value of each name."""
    return [(kind, value) for kind, value in _names() if value and identifies(kind, value)]


def _names() -> Iterator[tuple[str, str]]:
    with contextlib.suppress(KeyError, OSError, ImportError):  # A container's user may have no name.
        yield "user", getpass.getuser()
    yield from (("user", os.environ.get(name, "")) for name in ("USER", "USERNAME", "SUDO_USER"))
    home = os.path.expanduser("~").rstrip("/\\")
    name = os.path.basename(home)
    if not is_common(name):
        yield "user", name
    elif identifies("user", name) and home.count(os.sep) > 1 and not find_private(home):
        yield "user", home  # Its last part is a word, which cannot be hidden everywhere.
    for host in (platform.node(), os.environ.get("HOSTNAME", ""), os.environ.get("USERDOMAIN", "")):
        yield from (("host", host), ("host", host.partition(".")[0]))
