"""Finds the messages in one line, whatever stands before, between and after them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from typing import NamedTuple

from tidldiag.core import limits
from tidldiag.core.events import Event, Message, Value
from tidldiag.core.text import straight_quotes
from tidldiag.evidence.log.prose import is_mention, is_prose, is_title
from tidldiag.knowledge.grammar.compiled import Trigger
from tidldiag.knowledge.grammar.matcher import Match
from tidldiag.knowledge.grammar.messages import CONTAINED, Grammar
from tidldiag.knowledge.grammar.phrases import Wording, may_hold

_MESSAGE_CHARS = 2000
_HEAD_REACH = 400
_WORD_REACH = 400
_SHORT_KEYWORD = 12
_CUT_SHORT_CHARS = 24
_ADJACENT_CHARS = 3
_RUN_TOGETHER = 3  # So many messages on a line are a log that lost its line breaks, and not a sentence.
_STAMP_REACH = 60
_GLUED_LABEL = re.compile(r"(?:[\w.]{2,}:(?=[A-Za-z]))+")  # As in `INFO:root:`.
_BUT_FAILED = re.compile(r".{0,40}?\b(?:[Ff]ailed|FAILED)\b")  # As in `Init ... (mkstemp) failed`.
_JOB = re.compile(r"(?:\[\d+\] ?[+-]?(?: \d+)?|zsh:|\d ?: \d+) $")  # A shell goes on to name the job's command.
_NAMED_IN_CODE = ("raise ", "except ")
_NOTHING_MORE = re.compile(r"(?: ?[(\uff08][^)\uff09]{1,40}[)\uff09])?[\W\d]*(?:\\[rn].*|br ?/?>|M)?")


class Found(NamedTuple):
    message: Message
    start: int
    match: Match

    @property
    def end(self) -> int:
        return self.start + self.match.end


class LineParser:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def events(self, line: str, triggers: Iterable[Trigger]) -> list[Event]:
        written = " ".join(line.split())
        text = straight_quotes(written)
        present = present_in(text, triggers)
        if not present or is_title(text):
            return []
        events = self._events(line, text, present)
        if text != written:
            _restore_paths(events, text, written)
        if contained := [trigger.keyword for trigger in present if trigger.message is CONTAINED]:
            events = events or [_whole_line_event(CONTAINED, {}, line)]
            events[-1].fields["phrases"] = "\n".join(contained)
            self.stamp(events[-1], text[: 2 * _STAMP_REACH])
        return events

    def _events(self, line: str, text: str, present: list[Trigger]) -> list[Event]:
        chains = self.find(text, present)
        if not chains:
            return [] if chains is None else self._fallback(line, text, present)
        events = []
        for index, chain in enumerate(chains):
            since = chains[index - 1][-1].end if index else 0
            until = chains[index + 1][0].start if index + 1 < len(chains) else len(text)
            whole = len(line) <= limits.EVENT_TEXT_CHARS and len(chains) <= 2
            shown = line.strip() if whole else text[chain[0].start : until].strip()
            event = self._event(chain, text[chain[-1].end : min(until, chain[-1].end + _MESSAGE_CHARS)], shown)
            event.body = _body(text, chain, event.fields)
            if event.level in ("error", "warning") and (held := self._held(text, chain)) is not None:
                event.fields["message"] = self._grammar.trailer.sub("", text[held:until]).strip()[:_MESSAGE_CHARS]
            self.stamp(event, text[max(since, chain[0].start - _STAMP_REACH) : chain[0].start])
            events.append(event)
        last = chains[-1][-1]
        if events[-1].level == "progress" and _BUT_FAILED.match(text, last.end) and not events[-1].has_flag("envelope"):
            events += self._fallback(line, text, present)
        return events

    def find(self, text: str, triggers: Iterable[Trigger]) -> list[list[Found]] | None:
        """Return each message in `text` after its envelopes, or None if the text only talks about one."""
        found: list[Found] = []
        starts = _starts(
            text, [t for t in triggers if "fallback" not in t.message.flags and t.message is not CONTAINED]
        )
        for start in sorted(starts):
            if found and start < found[-1].end:
                continue
            best = self._best(text, start, starts[start].values())
            if best and not (found and _is_contradicted(best, found[-1])):
                found.append(best)
        chains = list(_chains(found)) if found else []
        if not chains or len(chains) >= _RUN_TOGETHER:
            return chains
        return list(dropwhile(lambda chain: _is_mention(text, chain[0]), chains)) or None

    def stamp(self, event: Event, prefix: str) -> None:
        """Read the remote core's name and the clock from what precedes a message."""
        if "[" in prefix and (core := self._grammar.core.search(prefix)):
            event.fields["core"] = core[0]
        if "s:" in prefix and (clock := self._grammar.clock.search(prefix)):
            seconds, _, micros = clock[0].rstrip(" s:").partition(".")
            event.clock = int(seconds) + int(micros) / 1e6  # A PC does not pad the microseconds.
            event.clock_host = "board" if clock[0].endswith(" s:") else "pc"

    def _held(self, text: str, chain: list[Found]) -> int | None:
        """Return where an envelope's `message` starts when a grammar rule knows it, so that the field is never lost."""
        last = chain[-1]
        if "envelope" in last.message.flags:
            return None
        if "message" in last.message.constants:  # The rule spells out its envelope, up to the first colon.
            return text.index(":", last.start) + 1
        return chain[-2].end if len(chain) > 1 and "message" not in last.match.fields else None

    def _best(self, text: str, start: int, messages: Iterable[Message]) -> Found | None:
        rest = text[start : start + _MESSAGE_CHARS]
        whole, cut = [], []
        for message in messages:
            match = self._grammar.matcher.match(message, rest)
            if match is None or ("alone" in message.flags and not _is_alone(text, start, start + match.end)):
                continue
            if match.complete:
                whole.append(Found(message, start, match))
            elif len(match.wording) >= _CUT_SHORT_CHARS:
                cut.append(Found(message, start, match))
        if any("envelope" in one.message.flags and text[one.end - 1] == ":" for one in whole):  # Its text may be `1`.
            whole = [one for one in whole if "alone" not in one.message.flags]
        best = max(whole, key=_weight, default=None)
        longest = max(cut, key=_weight, default=None)
        if longest is None or (best and len(best.match.wording) >= len(longest.match.wording)):
            return best
        rivals = {one.message.kind for one in cut if len(one.match.wording) == len(longest.match.wording)}
        return longest if len(rivals) == 1 else best

    def _event(self, chain: list[Found], rest: str, shown: str) -> Event:
        last = chain[-1]
        fields: dict[str, Value] = {}
        for one in chain:
            fields |= one.match.fields
        open_field = "message" if "envelope" in last.message.flags else last.match.open_field
        if open_field:
            fields[open_field] = self._grammar.trailer.sub("", rest).strip()
        origin = next((one.message.origin for one in reversed(chain) if one.message.origin != "other"), "other")
        messages = tuple(one.message for one in chain)
        text = _shortened(shown)
        return Event(last.message.kind, last.message.level, origin, fields, messages, text, wording=last.match.wording)

    def _fallback(self, line: str, text: str, triggers: list[Trigger]) -> list[Event]:
        """Judge a line with no known message by its form, and then by its phrases."""
        text = text[:_MESSAGE_CHARS]
        messages = {id(t.message): t.message for t in triggers if "fallback" in t.message.flags and not t.phrase}
        triggers = [trigger for trigger in triggers if trigger.phrase and may_hold(trigger, text)]
        may_fail = triggers or any(message.level != "progress" for message in messages.values())
        wording = self._grammar.phrases.wording(text) if may_fail else Wording(text, [])
        allowed = [m for m in messages.values() if wording.allowed(m.strength, m.kind) == m.strength]
        matches = ((m, match) for m in allowed if (match := self._grammar.matcher.match(m, wording.text)))
        found = [*islice(((message, match.fields) for message, match in matches if match.complete), 1)]
        if all(message.level == "progress" for message, _ in found):
            phrase = self._grammar.phrases.strongest(wording, triggers)
            found = [(phrase, {}), *found] if phrase else found
        for message, fields in found:
            if not is_prose(text, message.strength == "error" and message.origin == "other"):
                event = _whole_line_event(message, {**fields, "message": text}, line)
                event.body = text
                self.stamp(event, text[: 2 * _STAMP_REACH])
                return [event]
        return []


def present_in(text: str, triggers: Iterable[Trigger]) -> list[Trigger]:
    """Return the triggers whose keywords the text has, and not only its shape."""
    lowered = text.lower()
    return [
        t for t in triggers if t.keyword in text or ((t.head if t.phrase else t.keyword) in lowered and t.ignores_case)
    ]


def _restore_paths(events: list[Event], text: str, written: str) -> None:
    """Give each path its curly quotes back, because they may be why it cannot be opened."""
    for event in events:
        if (path := str(event.fields.get("path", ""))) and (start := text.find(path)) >= 0:
            event.fields["path"] = written[start : start + len(path)]


def _whole_line_event(message: Message, fields: dict[str, Value], line: str) -> Event:
    return Event(message.kind, message.level, message.origin, fields, (message,), _shortened(line.strip()))


def _shortened(text: str) -> str:
    if len(text) <= limits.EVENT_TEXT_CHARS:
        return text
    return text[: limits.EVENT_TEXT_CHARS].rpartition(" ")[0] + " [...]"


def _is_alone(text: str, start: int, end: int) -> bool:
    return not text.endswith(_NAMED_IN_CODE, 0, start) and bool(
        _NOTHING_MORE.fullmatch(text, end, end + _MESSAGE_CHARS) or _JOB.search(text, max(0, start - 30), start)
    )


def _body(text: str, chain: list[Found], fields: dict[str, Value]) -> str:
    """Return what an envelope holds, or what stands in it before a line that only passes a failure on."""
    last = chain[-1]
    if "envelope" in last.message.flags:
        return str(fields["message"])
    is_passed_on = len(chain) > 1 and "aftermath" in last.message.notes.get("group", "")
    return text[chain[-2].end : last.start].strip() if is_passed_on else ""


def _is_contradicted(one: Found, outer: Found) -> bool:
    """A line that merely starts like an error is none when its logger calls it progress."""
    is_progress = "envelope" in outer.message.flags and outer.message.level == "progress"
    return is_progress and one.message.level == "error" and not one.match.complete


def _weight(found: Found) -> tuple[int, int]:
    return len(found.match.wording), found.match.end


def _is_mention(text: str, found: Found) -> bool:
    takes_rest = bool(found.match.open_field) or "envelope" in found.message.flags
    before, after = text[max(0, found.start - 200) : found.start], text[found.end : found.end + 200]
    return is_mention(before, after, len(found.match.wording), takes_rest)


def _starts(text: str, triggers: Iterable[Trigger]) -> dict[int, dict[int, Message]]:
    starts: dict[int, dict[int, Message]] = {}
    for keyword, head, lead, message, _ in triggers:
        at = text.find(keyword)
        while at >= 0:
            start = at if head == keyword else text.rfind(head, max(0, at - _HEAD_REACH), at)
            if start >= 0 and lead:
                reach = max(0, start - _WORD_REACH)
                word_end = start - (lead == "field" and text[start - 1 : start] == " ")
                start = max(reach, text.rfind(" ", reach, word_end) + 1)
                if label := _GLUED_LABEL.match(text, start, word_end + (lead == "word")):
                    start = label.end()
            elif start > 0 and len(keyword) < _SHORT_KEYWORD and head[0].isalpha() and text[start - 1].isalpha():
                start = -1
            if start >= 0:
                starts.setdefault(start, {})[id(message)] = message
            at = text.find(keyword, at + len(keyword))
    return starts


def _chains(found: list[Found]) -> Iterator[list[Found]]:
    """Group each message with the envelopes around it."""
    chain: list[Found] = []
    for one in found:
        if chain and not _belongs(one, chain):
            yield chain
            chain = []
        chain.append(one)
    yield chain


def _belongs(one: Found, chain: list[Found]) -> bool:
    outer = chain[-1]
    if "envelope" not in outer.message.flags:
        return False
    if one.start - outer.end <= _ADJACENT_CHARS:
        return True
    # Where line breaks were lost, neither the next record nor a harmless message may swallow an unknown error.
    is_next_record = any(one.message.kind == other.message.kind for other in chain)
    return not is_next_record and one.message.level in ("error", outer.message.level)
