"""Settings as the user gave them, each with the place where it stands."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from tidldiag.context.run import RunLog
from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.events import Event, Value
from tidldiag.core.files import open_input

_JOINERS = {"python": "; ", "json": ", "}


class Place(NamedTuple):
    """A line of a file or log. An option that was given directly has the line 0, and its key as `location`."""

    source: str
    line: int
    text: str
    location: str | None = None

    def event(self, kind: str, /, **fields: Value | None) -> Event:
        """Return an event that cites this place. Fields that are None or empty are left out."""
        known = {name: value for name, value in fields.items() if value is not None and value != ""}
        shown = {name: _shortened(value) if isinstance(value, str) else value for name, value in known.items()}
        return Event(kind, "info", "", shown, (), _shortened(self.text), self.source, self.line, location=self.location)


class Setting(NamedTuple):
    key: str
    value: str  # The text that TIDL receives. A runtime makes it with Python's `str`.
    place: Place


@dataclass(eq=False)
class SettingSet:
    """The settings of one compile, or of one session for inference."""

    settings: list[Setting]
    syntax: Literal["python", "json", "yaml", "import"] = "python"  # In which a corrected line is written.
    reader: Literal["compile", "inference", "importer"] = "compile"
    folder: Path | None = None  # Where a relative path is looked for first. With None, no file is looked for.
    framework: bool = False  # TI's scripts add their own defaults, and copy the detection options into the prototxt.
    is_record: bool = False  # It was written after a compile, perhaps on another machine.
    is_partial: bool = False  # The user gives only the options that matter to tidldiag.
    is_one_of_many: bool = False  # Its file has a set for each of several models.
    model: Setting | None = None  # The model that the settings are for, unless one of them names it.
    soc: Setting | None = None
    run: RunLog | None = None  # The run that used them, if that is known.
    events: list[Event] = field(default_factory=list)  # What was wrong in the file's syntax.

    def by_key(self) -> dict[str, Setting]:
        """Return the setting that counts for each key, which is the last."""
        return {setting.key: setting for setting in self.settings}

    def written(self, values: Mapping[str, object], *, as_text: bool = False) -> str:
        """Return settings as one line in the user's own syntax. YAML and the importer have room for only the first."""
        lines = [self._line(key, value if as_text else _number_or_text(value)) for key, value in values.items()]
        return _JOINERS[self.syntax].join(lines) if self.syntax in _JOINERS else "".join(lines[:1])

    def _line(self, key: str, value: object) -> str:
        text = json.dumps(value, ensure_ascii=False)
        if self.syntax in _JOINERS:
            quoted = json.dumps(key, ensure_ascii=False)
            return f"options[{quoted}] = {text}" if self.syntax == "python" else f"{quoted}: {text}"
        return f"{key}: {text}" if self.syntax == "yaml" else f"{key} = {text}"


class SettingsFile:
    """The text of a file of settings."""

    def __init__(self, path: str) -> None:
        with open_input(path) as file:
            data = file.read(limits.SETTINGS_BYTES + 1)
        if len(data) > limits.SETTINGS_BYTES:
            raise InputError(
                f"{path} has over {limits.SETTINGS_BYTES // limits.MIB} MiB, which is too much for settings"
            )
        self.path = path
        self.encoding = json.detect_encoding(data)
        self.text = re.sub(r"\r\n?", "\n", data.decode(self.encoding, "replace"))
        self.lines = self.text.split("\n")
        self._shown = [_shortened(line.strip()) for line in self.lines]

    def place(self, line: int) -> Place:
        return Place(self.path, line, self._shown[min(line, len(self.lines)) - 1])

    def refuse_too_many(self, count: int) -> None:
        if count > limits.SETTINGS:
            raise InputError(f"{self.path} has over {limits.SETTINGS:,} settings, which is too many to check")


def _number_or_text(value: object) -> object:
    try:
        number = json.loads(value) if isinstance(value, str) and value[-1:].isdecimal() else value
    except ValueError:
        return value
    return number if isinstance(number, int | float) else value


def _shortened(text: str) -> str:
    return text if len(text) <= limits.EVENT_TEXT_CHARS else f"{text[: limits.EVENT_TEXT_CHARS]} [...]"
