"""Finds the kinds of evidence, and the one that an input belongs to."""

from __future__ import annotations

import functools
import graphlib
import importlib
import os

from tidldiag import evidence
from tidldiag.core.file_types import ARCHIVES, type_of_file
from tidldiag.evidence.kind import Input, Kind


@functools.cache
def all_kinds() -> tuple[Kind, ...]:
    """Return the kind of each package under `evidence`, in the order of reading."""
    packages = sorted(
        name
        for folder in evidence.__path__
        for name in os.listdir(folder)
        if os.path.isfile(os.path.join(folder, name, "__init__.py"))
    )
    found: list[Kind] = [importlib.import_module(f"{evidence.__name__}.{name}").KIND for name in packages]
    kinds = {kind.name: kind for kind in found}
    order = graphlib.TopologicalSorter({kind.name: kind.after for kind in found}).static_order()
    return tuple(kinds[name] for name in order)


def kind_of(given: Input) -> Kind:
    """Return the last kind that claims an input. The first kind claims everything, and refuses what it cannot use."""
    return next(kind for kind in reversed(all_kinds()) if kind.claims(given))


def is_archive(given: Input) -> bool:
    """Tell whether an input is a zip or tar archive, and not a file of some kind that is stored as one."""
    if given.stream is not None:
        return given.is_archive
    return type_of_file(given.name) in ARCHIVES and kind_of(given) is all_kinds()[0]
