"""Remarks on how the input was read."""

from collections.abc import Callable


class Notices:
    """What the reader of a report should know about how the log was read."""

    def __init__(self) -> None:
        self._texts: dict[str, bool] = {}
        self.incomplete = False

    def add(self, text: str, *, incomplete: bool = False) -> None:
        """Record `text` once. `incomplete` means that part of the log went unread, so it cannot be called ok."""
        self._texts[text] = incomplete or self._texts.get(text, False)
        self.incomplete |= incomplete

    def reword(self, change: Callable[[str], str]) -> None:
        self._texts = {change(text): incomplete for text, incomplete in self._texts.items()}

    def texts(self) -> tuple[str, ...]:
        return tuple(self._texts)

    def unread(self) -> tuple[str, ...]:
        return tuple(text for text, incomplete in self._texts.items() if incomplete)
