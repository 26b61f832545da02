"""Reads the text of a log that was saved as a web page, each piece at the line of the file that holds it."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from tidldiag.core import limits
from tidldiag.core.notices import Notices

_UNSEEN = {"script", "style", "title", "svg"}
_BREAKING = set(
    """
    article aside blockquote body br dd details div dl dt footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre
    section summary table textarea tr ul
    """.split()
)
_INLINE = set("b code em font head html i s samp small span strong sub sup tbody thead tt u wbr".split())
_CELLS = {"td", "th"}


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._parts: list[str] = []
        self._line = 1
        self.unseen = ""

    def take(self) -> bytes:
        text, self._parts = "".join(self._parts), []
        return text.encode("utf-8", "replace")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self.unseen = self.unseen or tag
        elif tag in _BREAKING or tag in _CELLS:
            self.handle_data("\r" if tag in _BREAKING else " ")
        elif tag not in _INLINE and not any(value for _, value in attrs):  # Such as an unescaped `<module>`.
            self.handle_data(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.unseen:
            self.unseen = ""
        elif tag in _BREAKING:
            self.handle_data("\r")

    def handle_data(self, data: str) -> None:
        if not self.unseen:
            line = max(self._line, self.getpos()[0])
            self._parts += "\n" * (line - self._line), data
            self._line = line + data.count("\n")


def page_text(blocks: Iterable[bytes], name: str, notices: Notices) -> Iterator[bytes]:
    """Yield text with the file's line numbers. Lines that share one are set apart by carriage returns."""
    parser = _Text()
    for block in codecs.iterdecode(blocks, "utf-8", "replace"):
        parser.feed(block)
        yield parser.take()
        if len(parser.rawdata) > limits.NOTEBOOK_BYTES:
            break
    if parser.unseen or parser.rawdata.startswith("<"):
        notices.add(f"{name}: the page has markup that never ends, so some text may be missing", incomplete=True)
    parser.close()
    yield parser.take()
