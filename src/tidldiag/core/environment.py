"""Defaults that the command and the pytest plug-in take from the environment."""

from __future__ import annotations

import os
from pathlib import Path

RULES_VARIABLE = "TIDLDIAG_RULES"


def default_rule_folders() -> list[Path]:
    """The folders are separated as those of PATH are. An empty entry does not mean the current folder."""
    return [Path(name) for name in os.environ.get(RULES_VARIABLE, "").split(os.pathsep) if name]
