"""Opens a model's file, whatever its format, or says in one line what the file is in place of such a model."""

from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from tidldiag.core.errors import InputError
from tidldiag.core.file_types import DESCRIPTIONS, type_of

_OTHER_FILES = DESCRIPTIONS | {"page": "a web page, so the download saved the page in place of the model"}


@contextlib.contextmanager
def opened(
    path: str | os.PathLike[str], file_type: str, descriptions: Mapping[str, str] | None = None
) -> Iterator[BinaryIO]:
    """Open a file that has content, and no known type but `file_type`. `descriptions` say what other files are."""
    others = {**_OTHER_FILES, **(descriptions or {})}
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise InputError(f"{path} is not a regular file")
        with open(path, "rb") as file:
            if not (head := file.read(4096)):
                raise InputError(f"{path} is empty")
            if (found := type_of(head)) in others and found not in (file_type, "binary"):
                raise InputError(f"{path} is {others[found]}")
            file.seek(0)
            yield file
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
