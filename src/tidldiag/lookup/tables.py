"""What `tidldiag explain` needs besides the other tables. The YAML file explains each field."""

from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class OptionUse(NamedTuple):
    text: str
    source: str


class Lookup(NamedTuple):
    notes: Mapping[str, str]
    first_sdk: Mapping[str, str]
    ignored_words: str
    area_weights: Mapping[str, float]
    descriptions: Mapping[str, tuple[str, ...]]
    synonyms: Mapping[str, str]
    option_uses: Mapping[str, OptionUse]


LOOKUP = Table("lookup", Lookup)
