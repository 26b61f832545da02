"""`tidldiag triage`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tidldiag.cli import options
from tidldiag.cli.output import check_outputs, emit, is_stdout, page_width, say
from tidldiag.cli.progress import Progress
from tidldiag.core.errors import UsageError
from tidldiag.core.report import exit_status
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.triage.batch import load_baseline, run_triage
from tidldiag.triage.discovery import Discovery
from tidldiag.triage.formats import triage_csv, triage_junit, triage_page
from tidldiag.triage.results import Triage, shown
from tidldiag.triage.worker import Settings


def main(words: list[str]) -> int:
    parser = options.new_parser("triage", "Diagnoses each log by itself, and groups them by root cause.")
    parser.add_argument("paths", nargs="+", metavar="DIR|LOG", help="folders are searched at any depth")
    options.add_output(parser, "text", "json", "csv", "junit", "html")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write an overview, and each log's report")
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="the JSON of an earlier triage to compare with")
    parser.add_argument("-j", "--jobs", type=int, metavar="N", help="processes to use; default: one for each core")
    parser.add_argument("-v", "--verbose", action="store_true", help="list every log")
    options.add_context(parser)
    options.add_fail_on(parser)
    options.add_redaction(parser)
    given = parser.parse_intermixed_args(words)
    overview = given.html or (given.output if given.format == "html" else None)
    if (given.format == "html" or given.html) and (is_stdout(overview) or (given.format == "html" and given.html)):
        parser.error("the overview links to a folder of reports beside it, so give it one file: --html FILE")
    folder = overview.with_name(f"{overview.stem}-reports") if overview else None
    found = Discovery(given.paths, [folder] if folder else [])
    inputs = [*(candidate.path for candidate in found.candidates), *filter(None, [given.baseline])]
    check_outputs([given.output, given.html], [*inputs, *given.rules])
    earlier = load_baseline(given.baseline)
    _make(folder)
    redact = options.redacts(given, "html")
    settings = Settings(given.sdk, given.soc, tuple(given.rules), folder, redact, tuple(given.redact_term))
    with Progress("diagnosing", in_bytes=False) as progress:
        progress.start(len(found.candidates))
        triage = run_triage(found, settings, earlier, given.jobs, progress.advance)
    emit(_rendered(triage, given.format, given, folder), given.output)
    if given.html:
        emit(_rendered(triage, "html", given, folder), given.html)
        say(f"wrote {given.html}, and each log's report in {folder}")
    statuses = {exit_status(log.verdict, given.fail_on) for log in triage.logs}
    return 1 if 1 in statuses else exit_status(triage.verdict, given.fail_on)


def _make(folder: Path | None) -> None:
    try:
        if folder:
            folder.mkdir(exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {folder}: {error.strerror}") from error


def _rendered(triage: Triage, form: str, given: argparse.Namespace, folder: Path | None) -> str | TerminalText:
    triage = shown(triage, options.redacts(given, form), given.redact_term)
    if form == "text":
        return triage_page(triage, given.verbose, page_width(given.output))
    if form == "html":
        from tidldiag.triage.html import triage_html

        return triage_html(triage, folder.name if folder else "")
    if form == "junit":
        return triage_junit(triage, given.fail_on)
    return triage_csv(triage) if form == "csv" else triage.to_json()
