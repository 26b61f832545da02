"""What `tidldiag diff` makes of events. The YAML file explains each field."""

from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class VersionField(NamedTuple):
    name: str
    field: str


class ComparedEvents(NamedTuple):
    versions: Mapping[str, VersionField]
    not_steps: tuple[str, ...]
    place_fields: tuple[str, ...]
    path_names: tuple[str, ...]
    exact_fields: tuple[str, ...]


COMPARISON = Table("comparison", ComparedEvents)
