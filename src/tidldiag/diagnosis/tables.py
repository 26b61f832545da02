"""The reference table that words a verdict for which no finding speaks."""

from typing import NamedTuple

from tidldiag.core.results import Step
from tidldiag.knowledge.tables import Table


class Conclusion(NamedTuple):
    headline: str = ""
    collect: tuple[Step, ...] = ()
    checked: str = ""
    not_checked: str = ""
    words: str = ""


CONCLUSIONS = Table("conclusions", dict[str, Conclusion])
