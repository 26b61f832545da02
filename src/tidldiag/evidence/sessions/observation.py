"""Sets the observer to work in a command's Python processes, or in this one, and gives the lines that it wrote."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, MutableMapping
from pathlib import Path

from tidldiag.core.limits import MIB
from tidldiag.evidence.sessions import observer

_BEGIN = re.compile(rb"^tidldiag-session: begin \S+ task=(\w+) .* \[(\d+\.\d+) 1\]$", re.MULTILINE)
_MOST_BYTES = MIB // 2


class Observation:
    """The record of the sessions. Without a `folder` nothing is observed."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder = folder

    def lines(self, start: int = 0) -> bytes:
        """Return the whole lines that the sessions wrote as they began, from the byte `start` on."""
        data = self._read(observer.LINES_FILE, start)
        return data[: data.rfind(b"\n") + 1]

    def size(self, name: str = observer.LINES_FILE) -> int:
        with contextlib.suppress(OSError):
            return os.path.getsize(Path(self._folder, name)) if self._folder else 0
        return 0

    def with_frames(self, lines: bytes) -> bytes:
        """Return `lines`, and then a line with the count of frames of each session that began in them."""
        return lines + b"".join(self._frames_line(task, name.decode()) for task, name in _BEGIN.findall(lines))

    def _frames_line(self, task: bytes, name: str) -> bytes:
        """Say `interrupted` if a compile's creation, or one of its frames, raised an exception or never returned."""
        frames = self.size(observer.FRAMES_PREFIX + name)
        is_interrupted = task == b"compile" and self.size(observer.RETURNS_PREFIX + name) <= frames
        if task == b"compile" and name.startswith(f"{os.getpid()}.") and not (frames or is_interrupted):
            return b""  # A block that only creates a session leaves its frames to the code that follows.
        return f"tidldiag-session: frames {frames}{' interrupted' * is_interrupted} [{name} 0]\n".encode()

    def _read(self, name: str, start: int = 0) -> bytes:
        with contextlib.suppress(OSError):
            if self._folder:
                with open(Path(self._folder, name), "rb") as file:
                    file.seek(start)
                    return file.read(_MOST_BYTES)
        return b""


@contextlib.contextmanager
def observing(environment: MutableMapping[str, str], is_wanted: bool = True) -> Iterator[Observation]:
    """Observe this process, and each Python that is started with `environment`, until the block ends."""
    with contextlib.ExitStack() as stack:
        folder = None
        with contextlib.suppress(OSError):  # Without a temporary folder the program still runs.
            if is_wanted:
                made = stack.enter_context(tempfile.TemporaryDirectory(prefix="tidldiag-", ignore_cleanup_errors=True))
                shutil.copyfile(observer.__file__, Path(made, "sitecustomize.py"))
                folder = made
        if folder:
            observer.start(folder)
            stack.callback(observer.folders.remove, folder)
            stack.callback(_take_off_path, environment, folder)
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, (folder, environment.get("PYTHONPATH"))))
        yield Observation(folder)


def _take_off_path(environment: MutableMapping[str, str], folder: str) -> None:
    """Remove only this folder, because the block may have changed the variable too."""
    entries = environment.pop("PYTHONPATH", folder).split(os.pathsep)
    if others := [entry for entry in entries if entry != folder]:
        environment["PYTHONPATH"] = os.pathsep.join(others)
