"""What every reader takes and gives. A reader is a function `read(Input, Setting) -> Evidence`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Protocol

from tidldiag.core.events import Event
from tidldiag.core.notices import Notices
from tidldiag.core.results import Fact, Offload
from tidldiag.knowledge.packs import Knowledge


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


class Input(NamedTuple):
    """A log comes as an open stream. Anything else is known by its path, which is its name."""

    name: str
    stream: Readable | None = None
    is_output: bool = False  # What a command printed is a log whatever it holds.


class Setting(NamedTuple):
    """What is known when an input is read. Logs are read first, and add to the facts and the compile options."""

    knowledge: Knowledge
    notices: Notices
    facts: Mapping[str, Fact]
    options: Mapping[str, object]
    exhaustive: bool = False  # Parse every line of a log, as a check on the fast path.
    offload: Offload | None = None  # The partition that a log or the artifacts showed.


class KeptText(Protocol):
    """What is kept of a log's text. It is complete once the events have been taken."""

    source: str
    line_count: int
    identities: dict[str, None]

    def lines(self) -> dict[int, str]: ...


class Evidence(NamedTuple):
    events: Iterable[Event]
    text: KeptText | None = None


Reader = Callable[[Input, Setting], Evidence]
