"""Gives the script that collects a machine's facts, and runs it here."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from tidldiag.core.errors import UsageError

_SCRIPT = Path(__file__).with_name("doctor.sh")
# pipx and uv leave one of these in an environment that they make for a single tool.
_TOOL_ENVIRONMENT_MARKS = ("pipx_metadata.json", "uv-receipt.toml")


def script() -> str:
    return _SCRIPT.read_text(encoding="ascii")


def collect() -> bytes:
    """Return what the script prints on this machine."""
    environment = {**os.environ, "PATH": users_path(os.environ.get("PATH", os.defpath), Path(sys.prefix))}
    try:
        done = subprocess.run(
            ["/bin/sh"], input=script().encode(), stdout=subprocess.PIPE, env=environment, check=False
        )
    except OSError as error:
        raise UsageError(
            "`doctor` needs a POSIX shell, and TI's tools need Linux: run it in WSL or in the container that compiles"
        ) from error
    return done.stdout


def users_path(path: str, own_prefix: Path) -> str:
    """Leave out tidldiag's private environment, so that `python3` is the one that runs the user's scripts."""
    if not any((own_prefix / mark).exists() for mark in _TOOL_ENVIRONMENT_MARKS):
        return path
    return os.pathsep.join(folder for folder in path.split(os.pathsep) if Path(folder).parent != own_prefix)
