"""The folder beside an overview, which holds each log's report."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tidldiag.api.report import Report
from tidldiag.core.errors import UsageError
from tidldiag.core.files import PARTIAL_NAME, check_replaceable, reason_to_keep, write_atomically
from tidldiag.core.own_output import HTML_REPORT
from tidldiag.redaction.reports import shown

_REPORT_NAME = re.compile(r"[0-9a-f]{16}\.html")


class ReportFolder(NamedTuple):
    overview: Path
    redact: bool
    redact_terms: tuple[str, ...]

    @property
    def path(self) -> Path:
        return self.overview.with_name(f"{self.overview.stem}-reports")

    def prepare(self, log_names: Iterable[str], force: bool) -> None:
        """Make the folder, and remove an earlier triage's reports, which may hide less than this one's."""
        for name in () if force else log_names:
            check_replaceable(self.path / _report_name(name), HTML_REPORT)
        try:
            self.path.mkdir(exist_ok=True)
            for file in self.path.iterdir():
                is_report = _REPORT_NAME.fullmatch(file.name) and not reason_to_keep(file, HTML_REPORT)
                if (is_report or PARTIAL_NAME.fullmatch(file.name)) and file.is_file() and not file.is_symlink():
                    file.unlink()
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from error

    def write(self, log_name: str, report: Report, regressions: str = "") -> str:
        """Write a log's report, and return the name of its file."""
        from tidldiag.rendering.html_report import report_html

        page = report_html(shown(report, self.redact, self.redact_terms), self.overview.name, regressions)
        write_atomically(self.path / _report_name(log_name), page.encode())
        return _report_name(log_name)


def _report_name(log_name: str) -> str:
    """Return a hash, because the log's own name may be private."""
    return f"{hashlib.sha256(os.fsencode(log_name)).hexdigest()[:16]}.html"
