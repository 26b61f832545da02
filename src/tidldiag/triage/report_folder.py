"""The folder beside an overview, which holds each log's report."""

from __future__ import annotations

import hashlib
import os
import re
from pathlib import Path
from typing import NamedTuple

from tidldiag.api.report import Report
from tidldiag.core.errors import UsageError
from tidldiag.core.files import PARTIAL_NAME, write_atomically
from tidldiag.redaction.reports import shown
from tidldiag.triage.own_output import is_own_page

_REPORT_NAME = re.compile(r"[0-9a-f]{16}\.html")


class ReportFolder(NamedTuple):
    overview: Path
    redact: bool
    redact_terms: tuple[str, ...]

    @property
    def path(self) -> Path:
        return self.overview.with_name(f"{self.overview.stem}-reports")

    def prepare(self) -> None:
        """Make the folder, and remove an earlier triage's reports, which may hide less than this one's."""
        try:
            self.path.mkdir(exist_ok=True)
            for file in self.path.iterdir():
                is_report = _REPORT_NAME.fullmatch(file.name) and is_own_page(str(file))
                if (is_report or PARTIAL_NAME.fullmatch(file.name)) and not file.is_symlink():
                    file.unlink()
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from error

    def write(self, log_name: str, report: Report) -> str:
        """Return the report's file name. It is a hash, because the log's own name may be private."""
        from tidldiag.rendering.html_report import report_html

        name = f"{hashlib.sha256(os.fsencode(log_name)).hexdigest()[:16]}.html"
        page = report_html(shown(report, self.redact, self.redact_terms), self.overview.name)
        write_atomically(self.path / name, page.encode())
        return name
