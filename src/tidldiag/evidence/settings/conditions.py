"""Evaluates the conditions and texts that the tables of settings hold."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import TemplateError

from tidldiag.core.errors import UsageError
from tidldiag.knowledge.rules import templates


def holds(condition: str, scope: Mapping[str, Any]) -> bool:
    return bool(evaluated(condition, scope))


def evaluated(expression: str, scope: Mapping[str, Any]) -> Any:
    with _blaming(expression):
        return templates.evaluate(expression, scope)


def worded(template: str, scope: Mapping[str, Any]) -> str:
    with _blaming(template):
        return templates.sentence(template, scope)


@contextlib.contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except (TemplateError, TypeError, ArithmeticError) as error:
        raise UsageError(f"`{source}` in a pack's table of settings cannot be evaluated: {error}") from None
