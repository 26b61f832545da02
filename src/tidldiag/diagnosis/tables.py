"""The reference tables that word a verdict, and that list what support asks for. Their files explain the fields."""

from collections.abc import Mapping
from typing import NamedTuple

from tidldiag.core.results import Step
from tidldiag.knowledge.tables import Table


class Conclusion(NamedTuple):
    headline: str = ""
    collect: tuple[Step, ...] = ()
    checked: str = ""
    not_checked: str = ""
    words: str = ""


class SupportTest(NamedTuple):
    fact: str = ""
    basis: str = ""
    from_files: bool = False
    option: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    core: str = ""
    table: str = ""
    phases: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    unless_failed: str = ""
    input: str = ""
    where: Mapping[str, str] = {}
    main_run: bool = False


class OtherWording(NamedTuple):
    for_: Mapping[str, str]
    how: str
    snippet: str = ""


class SupportRequest(NamedTuple):
    what: str
    how: str
    snippet: str = ""
    read: str = ""
    has: tuple[SupportTest, ...] = ()
    not_for: Mapping[str, str] = {}
    instead: tuple[OtherWording, ...] = ()


class ReportNotes(NamedTuple):
    silent_trouble: str
    memory_sum: str
    memory_capacity: str
    memory_on_pc: str


CONCLUSIONS = Table("conclusions", dict[str, Conclusion])
SUPPORT = Table("support", dict[str, SupportRequest])
REPORT_NOTES = Table("report_notes", ReportNotes)
