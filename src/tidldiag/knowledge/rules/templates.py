"""Sandboxed templates and conditions. A value put into a snippet is quoted for the snippet's language."""

from __future__ import annotations

import functools
import re
import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from jinja2 import ChainableUndefined, Template, Undefined
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from tidldiag.core import limits

_JINJA_FILTERS = """
    abs default first float int join last length list lower map max min reject rejectattr replace reverse round
    select selectattr sort string sum trim unique upper
    """.split()
_ONLY_NAMES = re.compile(r"(?:not )?\w+(?: and (?:not )?\w+)*")


class Missing(ChainableUndefined):
    """A field that the log does not give, perhaps because the line was cut. It shows as a placeholder."""

    __slots__ = ()

    def __str__(self) -> str:
        if self._undefined_exception is SecurityError:
            self._fail_with_undefined_error()
        return f"<{self._undefined_name or 'value'}>"

    def _same(self, other: object) -> Any:
        return self

    def _false(self, other: object) -> Any:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = _false
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _same
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _same

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        str(self)  # What the sandbox refused must still fail.
        return self

    def __int__(self) -> Any:
        return 0

    def __round__(self, digits: int = 0) -> Any:
        return self


class LineOf(int):
    """A line's number where there are several logs. In a sentence it names its log."""

    source: str

    def __new__(cls, number: int, source: str) -> LineOf:
        line = super().__new__(cls, number)
        line.source = source
        return line

    def __str__(self) -> str:
        return f"{self:d} of {self.source}"


class Deferred:
    """A value of a scope that is worked out when a template first names it. Compiling its expression takes long."""

    def __init__(self, source: str, scope: Mapping[str, Any]) -> None:
        self._source, self._scope = source, scope

    @functools.cached_property
    def value(self) -> Any:
        return evaluate(self._source, self._scope)


def _worked_out(value: Any) -> Any:
    return value.value if isinstance(value, Deferred) else value


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        return _worked_out(super().resolve_or_missing(key))


class _Sandbox(ImmutableSandboxedEnvironment):
    context_class = _Context
    intercepted_binops = frozenset({"*", "**", "%"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not all(isinstance(side, int | float | Undefined) for side in (left, right)):
            raise SecurityError(f"`{operator}` is not allowed here")
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        inflates = attr in ("center", "ljust", "rjust", "zfill", "expandtabs", "format", "format_map", "to_bytes")
        return not inflates and super().is_safe_attribute(obj, attr, value)


def _distinct(values: Iterable[Any]) -> list[Any]:
    """Drop repeats and missing values."""
    return list(
        dict.fromkeys(value for value in values if not isinstance(value, Undefined) and value not in ("", None))
    )


def _listing(values: Iterable[Any], most: int = 8, word: str = "and") -> str:
    items = [str(value) for value in _distinct(values)]
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most} more"]
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def _tally(values: Iterable[Any]) -> list[str]:
    counts = Counter(value for value in values if value)
    return [f"{value} ({count})" if count > 1 else str(value) for value, count in counts.most_common()]


def _size(number: Any) -> str:
    """Word a number of bytes."""
    for unit, scale in (("GB", 1 << 30), ("MB", 1 << 20), ("KB", 1 << 10)):
        if number >= scale:
            return f"{round(number / scale, 1):g} {unit}"
    return f"{number} bytes"


def _code(values: Iterable[Any]) -> list[str]:
    return [f"`{value}`" for value in _distinct(values)]


def _for_shell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return " ".join(map(_for_shell, value))
    return shlex.quote(str(int(value) if isinstance(value, LineOf) else value))


def _for_python(value: Any) -> str:
    return repr(str(value) if isinstance(value, Undefined) else value)


_QUOTING: dict[str, Callable[[Any], str]] = {"shell": _for_shell, "python": _for_python}


@functools.cache
def environment(language: str = "text") -> ImmutableSandboxedEnvironment:
    sandbox = _Sandbox(undefined=Missing, finalize=_QUOTING.get(language), trim_blocks=True, lstrip_blocks=True)
    sandbox.optimized = False  # A template runs a few times, so folding its constants costs more than it saves.
    sandbox.globals.clear()
    sandbox.filters = {name: sandbox.filters[name] for name in _JINJA_FILTERS}
    sandbox.filters |= {"distinct": _distinct, "listing": _listing, "tally": _tally, "size": _size, "code": _code}
    return sandbox


@functools.lru_cache(maxsize=4096)
def _template(source: str, language: str) -> Template:
    return environment(language).from_string(source)


@functools.lru_cache(maxsize=4096)
def _expression(source: str) -> Callable[..., Any]:
    return environment().compile_expression(source)


def render(source: str, scope: Mapping[str, Any], language: str = "text") -> str:
    if "{" not in source:
        return source.strip("\n")
    text = ""
    for part in _template(source, language).generate(scope):
        text += part
        if len(text) > limits.TEMPLATE_CHARS:
            return text[: limits.TEMPLATE_CHARS] if language == "text" else ""
    return text.strip("\n")


def sentence(source: str, scope: Mapping[str, Any]) -> str:
    return " ".join(render(source, scope).split())


def evaluate(source: str, scope: Mapping[str, Any]) -> Any:
    value = _expression(source)(scope)
    return list(value) if isinstance(value, Iterator) else value


def holds(guard: str, scope: Mapping[str, Any]) -> bool:
    """Tell whether a condition is true. Many only list names, and those need not be compiled."""
    terms = [term.rpartition(" ") for term in guard.split(" and ")] if _ONLY_NAMES.fullmatch(guard) else []
    if terms and all(name in scope for _, _, name in terms):
        return all(bool(_worked_out(scope[name])) != bool(negation) for negation, _, name in terms)
    return not guard or bool(evaluate(guard, scope))
