"""Reads an artifacts folder."""

from __future__ import annotations

from tidldiag.core.errors import InputError
from tidldiag.evidence.reader import Evidence, Input, Setting


def read(folder: Input, setting: Setting) -> Evidence:
    raise InputError(f"{folder.name} is a folder; `tidldiag triage` reads a folder of logs")
