"""Reads archives as the inputs that they hold, and names each of those `archive/member`."""

from __future__ import annotations

import contextlib
import os
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tidldiag.core.errors import InputError, NotALogError, UsageError
from tidldiag.core.file_types import COMPRESSED, DESCRIPTIONS, SEALED, type_by_name, type_of_file
from tidldiag.core.files import open_input
from tidldiag.core.notices import Notices
from tidldiag.core.own_output import SAVED_LOG, output_type_of_file
from tidldiag.core.serialize import map_strings
from tidldiag.core.text import printable
from tidldiag.evidence import log
from tidldiag.evidence.archives import Unpacker
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.kinds import is_archive, kind_of
from tidldiag.evidence.log.text.streams import BlockStream, blocks_of

_NAMES_SHOWN = 8
_OF_THE_BOARD = re.compile(r"(?i)board|evm|target|device")  # Of two folders, the PC's must come first.
_OTHER_MODELS = ("checkpoint", "pickle", "hdf5", "ort")  # The model's reader would refuse the whole incident.


@contextlib.contextmanager
def unpacked(inputs: Sequence[Input], incident: Incident) -> Iterator[list[Input]]:
    """Yield the inputs with each archive's members in its place. No temporary path outlives the block."""
    with tempfile.TemporaryDirectory(prefix="tidldiag-") as scratch:
        folders = {given.name: Path(os.path.realpath(scratch), str(n), "archive") for n, given in enumerate(inputs)}

        def shown(text: str) -> str:
            for name, folder in folders.items():
                text = text.replace(str(folder), printable(name))
            return text

        try:
            found: list[Input] = []
            with incident.knowledge.tables.in_force():
                for given in inputs:
                    if is_archive(given):
                        found += _members(given, folders[given.name], shown, incident.notices)
                    else:
                        found.append(given)
                found = _within_each_kinds_limit(found, inputs, incident.notices)
            yield found
        except (InputError, UsageError) as error:
            raise type(error)(shown(str(error))) from None
        _rename(incident, shown)


def _members(given: Input, folder: Path, shown: Callable[[str], str], notices: Notices) -> list[Input]:
    name, unpacker = given.name, Unpacker(given.name)
    if given.stream is None:
        unpacker.unpack(name, folder)
    else:
        unpacker.unpack_stream(blocks_of(given.stream, name), folder)
    skipped = list(unpacker.without_content)
    taken = list(_usable(folder, skipped))
    unread = [path for path in skipped if _may_hold_a_log(path)]
    skipped = sorted(set(skipped).difference(unread))
    if not taken:
        held = f": it has {_listed([*unread, *skipped])}" if unread or skipped else ""
        raise NotALogError(f"{name} holds no log or other file that tidldiag reads{held}")
    if unread:
        notices.add(printable(f"{name}: could not read {_listed(unread)}"), incomplete=True)
    if skipped:
        notices.add(printable(f"{name}: skipped {_listed(skipped)}"))
    places = dict.fromkeys(place for file in unpacker.files for place in (*file.parents, file))
    order = {path: number for number, path in enumerate(places)}
    last = {path for path in taken if path.is_dir() and _OF_THE_BOARD.search(str(path.relative_to(folder)))}
    return [_input_at(str(path), shown) for path in sorted(taken, key=lambda path: (path in last, order[path]))]


def _input_at(path: str, shown: Callable[[str], str]) -> Input:
    is_log = kind_of(Input(path)) is log.KIND
    return Input(shown(path), BlockStream(_blocks(path)), is_member=True) if is_log else Input(path, is_member=True)


def _usable(folder: Path, skipped: list[Path]) -> Iterator[Path]:
    """Yield the files and folders that some kind can read, and add the other files to `skipped`."""
    kind, paths = kind_of(Input(str(folder))), sorted(folder.iterdir())
    if kind.parts_of:
        parts = set(kind.parts_of(folder))
    else:
        parts = {path.name for path in paths if kind is not log.KIND and type_by_name(path.name) == "other"}
    if parts:
        yield folder
    for path in (path for path in paths if path.name not in parts and not path.name.startswith(".")):
        if path.is_dir():
            yield from _usable(path, skipped)
        elif _is_usable(path):
            yield path
        else:
            skipped.append(path)


def _is_usable(file: Path) -> bool:
    if kind_of(Input(str(file))) is not log.KIND:
        return type_of_file(file) not in _OTHER_MODELS
    named = type_by_name(file.name)
    if named == "other" or (named != "log" and not file.stat().st_size):
        return False
    held = type_of_file(file)
    return held not in DESCRIPTIONS and output_type_of_file(file) in (None, SAVED_LOG)


def _may_hold_a_log(file: Path) -> bool:
    is_named_so = type_by_name(file.name) == "log" and not output_type_of_file(file)
    return is_named_so or type_of_file(file) in (*SEALED, *COMPRESSED)


def _within_each_kinds_limit(found: list[Input], named: Sequence[Input], notices: Notices) -> list[Input]:
    """Leave out the members of a kind that has too many, such as two models, if other inputs can still be read."""
    kinds = [kind_of(given) for given in found]
    crowded = [kind for kind, count in Counter(kinds).items() if count > (kind.most_inputs or count)]
    left_out = [given for given, kind in zip(found, kinds, strict=True) if kind in crowded and given not in named]
    if not left_out or len(left_out) == len(found):
        return found
    names = ", ".join(given.name for given in left_out[:_NAMES_SHOWN])
    text = f"did not read {names}, because it is not clear which belongs to this incident; unpack it, and name that one"
    notices.add(printable(text), incomplete=True)
    return [given for given in found if given not in left_out]


def _blocks(path: str) -> Iterator[bytes]:
    with open_input(path) as file:
        yield from blocks_of(file, path)


def _listed(paths: Sequence[Path]) -> str:
    """Leave out the folders, in which redaction could not tell a user's name without the path's start."""
    more = f" and {len(paths) - _NAMES_SHOWN:,} more" if len(paths) > _NAMES_SHOWN else ""
    return ", ".join(path.name for path in paths[:_NAMES_SHOWN]) + more


def _rename(incident: Incident, shown: Callable[[str], str]) -> None:
    """Put `archive/member` in place of each temporary path, before any rule quotes it."""

    def change(_: str, text: str) -> str:
        return shown(text)

    incident.sources = map_strings(incident.sources, change)
    incident.notices.reword(shown)
    for run in incident.runs:
        vars(run).update({name: map_strings(value, change) for name, value in vars(run).items() if name != "events"})
        for event in run.events:
            event.source, event.text, event.fields = (
                shown(event.source),
                shown(event.text),
                map_strings(event.fields, change),
            )
            event.location = event.location and shown(event.location)
