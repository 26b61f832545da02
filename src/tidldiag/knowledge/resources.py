"""Finds the grammars and the knowledge base, in a wheel and in a checkout alike."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_IS_CHECKOUT = PACKAGE.parent.name == "src" and (PACKAGE.parent.parent / "grammars").is_dir()
DATA = PACKAGE.parent.parent if _IS_CHECKOUT else PACKAGE / "data"

GRAMMARS = DATA / "grammars"
KNOWLEDGE_BASE = DATA / "knowledge_base"
PRECOMPILED = DATA / "build" / "compiled" if _IS_CHECKOUT else DATA / "compiled"
SCHEMAS = PACKAGE / "schemas"
