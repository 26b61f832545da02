"""The reference tables: YAML files under `reference/`, to which packs may add, loaded once into typed objects."""

from __future__ import annotations

import contextlib
import functools
import importlib
import re
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from tidldiag.core.errors import Mistake, RulePackError
from tidldiag.core.serialize import ShapeError, typed
from tidldiag.knowledge.cache import cached
from tidldiag.knowledge.option_indexes import OPTION_INDEXES
from tidldiag.knowledge.resources import KNOWLEDGE_BASE, PACKAGE
from tidldiag.knowledge.rules.model import TableFile

T = TypeVar("T")
U = TypeVar("U")
_declared: dict[str, Table[Any]] = {}


class Tables(Mapping[str, Any]):
    """The tables of the built-in knowledge and of some packs. As a mapping it gives the plain values that rules see."""

    def __init__(self, from_packs: Mapping[str, list[TableFile]] | None = None) -> None:
        self._from_packs = from_packs or {}
        self._plain: dict[str, Any] = {}
        self._typed: dict[Table[Any], Any] = {}
        self._derived: dict[Callable[..., Any], Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._plain:
            if not (files := self._files(name)):
                raise KeyError(name)
            self._plain[name] = functools.reduce(_extended, (file.data for file in files))
        return self._plain[name]

    def __iter__(self) -> Iterator[str]:
        return iter({**built_in_paths(), **OPTION_INDEXES, **self._from_packs})

    def __len__(self) -> int:
        return len({*self})

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the packs' rows. A report holds its tables, and harnesses send reports between processes."""
        return Tables, (self._from_packs,)

    def check(self) -> None:
        """Raise RulePackError if a pack's rows do not have the shape of the built-in table that they add to."""
        if changed := self._from_packs.keys() & built_in_paths():
            for name in sorted(changed & declared_tables().keys(), key=lambda name: (name in OPTION_INDEXES, name)):
                self.typed(_declared[name])

    def typed(self, table: Table[T]) -> T:
        if table not in self._typed:
            try:
                self._typed[table] = typed(table.shape, self[table.name])
            except ShapeError as error:
                raise RulePackError([self._mistake(table.name, error)]) from None
        return cast(T, self._typed[table])

    def derived(self, table: Table[T], build: Callable[[T], U]) -> U:
        if build not in self._derived:
            self._derived[build] = build(self.typed(table))
        return cast(U, self._derived[build])

    @contextlib.contextmanager
    def in_force(self) -> Iterator[None]:
        """Make every `Table` give the rows of these tables, within this thread and until the block ends."""
        token = _in_force.set(self)
        try:
            yield
        finally:
            _in_force.reset(token)

    def put_in_force(self) -> None:
        """Do as `in_force` does, for as long as the current `contextvars` context lasts."""
        _in_force.set(self)

    def _files(self, name: str) -> list[TableFile]:
        indexes = [TableFile(_built_in("options").path, OPTION_INDEXES[name](self))] if name in OPTION_INDEXES else []
        return [*indexes, *([_built_in(name)] if name in built_in_paths() else []), *self._from_packs.get(name, ())]

    def _mistake(self, name: str, error: ShapeError) -> Mistake:
        """Return the mistake with the file and line that gave the value."""
        from tidldiag.knowledge.rules.yaml_file import YamlFile

        files, where = self._files(name), list(error.where)
        culprit = next((f for f in reversed(files) if where and isinstance(f.data, dict) and where[0] in f.data), None)
        while culprit is None and len(files) > 1 and where and cast(int, where[0]) >= len(files[0].data):
            where[0] = cast(int, where[0]) - len(files.pop(0).data)
        path = (culprit or files[0 if where else -1]).path
        line = YamlFile(path, Path(path).read_bytes()).line(
            tuple(part if isinstance(part, int) else str(part) for part in where)
        )
        return Mistake(path, line, str(error))


class Table(Generic[T]):
    """Declares a table and its shape. Calling it returns the rows in force, which include those of the user's packs."""

    def __init__(self, name: str, shape: type[T]) -> None:
        self.name = name
        self.shape = shape
        _declared[name] = self

    def __call__(self) -> T:
        return _in_force.get().typed(self)

    def derived(self, build: Callable[[T], U]) -> U:
        """Return `build(rows)`, which is worked out once for the tables in force."""
        return _in_force.get().derived(self, build)


def declared_tables() -> Mapping[str, Table[Any]]:
    """Return every table that code reads. A package declares its own in a module named `tables`."""
    for path in [*PACKAGE.glob("**/tables.py"), PACKAGE / "knowledge/tool_releases.py"]:
        importlib.import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
    return _declared


@functools.cache
def table_pattern(text: str, flags: int = 0) -> re.Pattern[str]:
    """Compile a table's regular expression. A long one is folded after a bar, which adds a space."""
    return re.compile(text.replace("| ", "|"), flags)


def table_name(path: Path) -> str:
    return path.stem.replace("-", "_")


def _extended(earlier: Any, later: Any) -> Any:
    """Add a later file's rows to a table. They replace those with the same key."""
    return earlier | later if isinstance(earlier, dict) else earlier + later if isinstance(earlier, list) else later


@functools.cache
def built_in_paths() -> dict[str, Path]:
    return {table_name(path): path for path in sorted((KNOWLEDGE_BASE / "reference").glob("*.yaml"))}


@functools.cache
def _built_in(name: str) -> TableFile:
    path = built_in_paths()[name]
    source = path.read_bytes()
    return TableFile(str(path), cached(str(path), [source], lambda: _parsed(source)))


def _parsed(source: bytes) -> Any:
    import yaml

    return yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


BUILT_IN = Tables()
_in_force: ContextVar[Tables] = ContextVar("tables", default=BUILT_IN)
