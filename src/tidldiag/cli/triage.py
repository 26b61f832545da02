"""`tidldiag triage`."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from tidldiag.cli import options
from tidldiag.cli.output import check_outputs, emit, is_stdout, outputs_of, page_width, say
from tidldiag.cli.progress import Progress
from tidldiag.core.file_types import ARCHIVES, type_of_file
from tidldiag.rendering.spreadsheet import to_csv
from tidldiag.rendering.terminal_text import TerminalText
from tidldiag.rendering.wording import counted
from tidldiag.triage.baseline import NO_BASELINE, against_baseline
from tidldiag.triage.batch import load_baseline, run_triage
from tidldiag.triage.discovery import Discovery
from tidldiag.triage.figures import DEFAULT_THRESHOLDS, checked_thresholds
from tidldiag.triage.gate import triage_status
from tidldiag.triage.junit import triage_junit
from tidldiag.triage.markdown import triage_markdown
from tidldiag.triage.report_folder import ReportFolder
from tidldiag.triage.results import COLUMNS, Triage, shown
from tidldiag.triage.text import triage_page
from tidldiag.triage.wording import NOT_COMPARED
from tidldiag.triage.worker import Settings, rewrite_regressed_reports


def main(words: list[str]) -> int:
    parser = _parser()
    given = parser.parse_intermixed_args(words)
    overview = given.html or (given.output if given.format == "html" else None)
    if (given.format == "html" or given.html) and (is_stdout(overview) or (given.format == "html" and given.html)):
        parser.error("the overview links to a folder of reports beside it, so give it one file: --html FILE")
    reports = ReportFolder(overview, options.redacts(given, "html"), tuple(given.redact_term)) if overview else None
    thresholds = checked_thresholds(dict(given.threshold))
    with Discovery(given.paths, [reports.path] if reports else []) as found:
        logs = [candidate.path for candidate in found.candidates if candidate.named_as == "log"]
        archives = [path for path in given.paths if type_of_file(path) in ARCHIVES]
        inputs = [*logs, *archives, *filter(None, [given.baseline])]
        check_outputs(outputs_of(given, "triage"), [*inputs, *given.rules], given.force)
        earlier = _baseline(given)
        knowledge = options.diagnoser(given).knowledge  # Report a wrong call once, and fill the caches.
        if reports:
            reports.prepare([candidate.name for candidate in found.candidates], given.force)
        with Progress("diagnosing", in_bytes=False) as progress:
            progress.start(len(found.candidates))
            settings = Settings(given.sdk, given.soc, tuple(given.rules), reports)
            triage = run_triage(found, settings, given.jobs, progress.advance)
        if earlier:
            triage = against_baseline(triage, earlier, thresholds, knowledge)
            rewrite_regressed_reports(found.candidates, triage.logs, settings)
    emit(_rendered(triage, given.format, given, reports), given.output)
    if triage.baseline and triage.baseline.not_compared and not (given.format == "text" and is_stdout(given.output)):
        say(f"in {counted(len(triage.baseline.not_compared), 'log')}, {NOT_COMPARED}")
    if given.html and reports:
        emit(_rendered(triage, "html", given, reports), given.html)
        say(f"wrote {given.html}, and each log's report in {reports.path}")
    return triage_status(triage, given.fail_on)


def _parser() -> argparse.ArgumentParser:
    parser = options.new_parser(
        "triage",
        "Diagnoses each log by itself, and groups them by root cause.",
        epilog="--fail-on new fails only on what the baseline did not have: new trouble, a regression, a missing log",
    )
    parser.add_argument("paths", nargs="+", metavar="DIR|LOG", help="folders and archives are searched at any depth")
    options.add_output(parser, "text", "json", "markdown", "csv", "junit", "html")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write an overview, and each log's report")
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="the JSON of an earlier triage to compare with")
    defaults = ", ".join(f"{figure}={percent}" for figure, percent in DEFAULT_THRESHOLDS.items())
    parser.add_argument(
        "--threshold",
        action="append",
        default=[],
        type=_threshold,
        metavar="FIGURE=PERCENT",
        help=f"how much worse than the baseline a figure may get; may be repeated; default: {defaults}",
    )
    parser.add_argument("-j", "--jobs", type=int, metavar="N", help="processes to use; default: one for each core")
    parser.add_argument("-v", "--verbose", action="store_true", help="list every log")
    options.add_context(parser)
    options.add_fail_on(parser, "new")
    options.add_redaction(parser)
    return parser


def _threshold(text: str) -> tuple[str, float]:
    figure, _, percent = text.partition("=")
    try:
        return figure.strip(), float(percent.removesuffix("%"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"`{text}` is not FIGURE=PERCENT, as in cycles=25") from None


def _baseline(given: argparse.Namespace) -> Triage | None:
    """A gate's first night has no baseline. One that is there and cannot be read is an error."""
    if given.fail_on == "new" and not (given.baseline and os.path.lexists(given.baseline)):
        reason = f"{given.baseline} does not exist" if given.baseline else "no --baseline was given"
        say(f"{reason}, so all trouble counts as new, and no regression can be found")
        return NO_BASELINE
    return load_baseline(given.baseline)


def _rendered(triage: Triage, form: str, given: argparse.Namespace, reports: ReportFolder | None) -> str | TerminalText:
    triage = shown(triage, options.redacts(given, form), given.redact_term)
    if form == "text":
        return triage_page(triage, given.verbose, page_width(given.output))
    if form == "html":
        from tidldiag.triage.html import triage_html

        return triage_html(triage, reports.path.name if reports else "")
    if form == "junit":
        return triage_junit(triage, given.fail_on)
    if form == "markdown":
        return triage_markdown(triage)
    return to_csv(COLUMNS, (log.row().values() for log in triage.logs)) if form == "csv" else triage.to_json()
