"""Loads what an earlier call saved as JSON."""

from __future__ import annotations

import json
import os
from typing import Any, TypeVar

from tidldiag.api.diagnoser import PathName
from tidldiag.api.report import Report
from tidldiag.core import limits
from tidldiag.core.errors import InputError
from tidldiag.core.file_types import text_form_of
from tidldiag.core.files import open_input
from tidldiag.core.notices import Notices
from tidldiag.core.report import SCHEMA_VERSION
from tidldiag.core.serialize import from_plain
from tidldiag.evidence.kind import Readable
from tidldiag.evidence.log.text.decoding import as_utf8, decompressed, start_of
from tidldiag.evidence.log.text.streams import blocks_of

T = TypeVar("T")


def load_report(path: PathName) -> Report:
    """Load a report that was saved as JSON. It renders in any format, with its cited lines in place of the log."""
    with open_input(path) as stream:
        return read_saved(Report, stream, os.fspath(path))


def looks_saved(head: bytes) -> bool:
    return text_form_of(next(as_utf8([start_of(head)]))) == "saved"


def read_saved(cls: type[T], stream: Readable, name: str, newest: int = SCHEMA_VERSION) -> T:
    data = bytearray()
    for block in as_utf8(decompressed(blocks_of(stream, name), name, Notices())):
        data += block
        if len(data) > limits.SAVED_REPORT_BYTES:
            raise InputError(f"{name} is over the limit of {limits.SAVED_REPORT_BYTES // limits.MIB} MiB for a report")
    try:
        plain: Any = json.loads(data)
        version = plain.get("schema_version") if isinstance(plain, dict) else None
        if not isinstance(version, int):
            raise ValueError("it has no `schema_version`")
        if version > newest:
            raise InputError(f"{name} has schema version {version}, which needs a newer tidldiag")
        return from_plain(cls, plain)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not a saved tidldiag {cls.__name__.lower()}: {error}") from error
