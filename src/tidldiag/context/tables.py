"""The reference tables by which a run's facts, statuses and figures are read."""

from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.knowledge.tables import Table


class StatusScheme(NamedTuple):
    sdks: str
    codes: Mapping[int | str, str]
    range: str = ""


class StatusCodes(NamedTuple):
    meanings: Mapping[str, str]
    schemes: Mapping[str, StatusScheme]


STATUS_CODES = Table("status_codes", StatusCodes)
# By function, first words of the message and source line: the SDKs that print it.
FINGERPRINTS = Table("fingerprints", dict[str, Mapping[str, Mapping[int, str]]])
LAYER_TYPES = Table("layer_types", dict[int, str])
MEMORY_RECORDS = Table("memory_records", dict[int, str])
