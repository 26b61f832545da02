"""Finds the grammars and the knowledge base, in a wheel and in a checkout alike."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def _find(name: str) -> Path:
    packaged = PACKAGE / "data" / name
    checkout = PACKAGE.parent.parent / name
    return checkout if PACKAGE.parent.name == "src" and checkout.is_dir() else packaged


GRAMMARS = _find("grammars")
KNOWLEDGE_BASE = _find("knowledge_base")
SCHEMAS = PACKAGE / "schemas"
