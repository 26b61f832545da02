"""What TI's support asks for, and which of it a report already has."""

from __future__ import annotations

from typing import NamedTuple

from tidldiag.core import conclusion
from tidldiag.core.report import ReportData
from tidldiag.knowledge.fact_text import fact_text
from tidldiag.knowledge.reference import reference
from tidldiag.knowledge.releases import LEGACY


class Request(NamedTuple):
    what: str
    found: str  # What the report has of it; empty if nothing.
    how: str
    snippet: str


def support_requests(report: ReportData) -> list[Request]:
    run = conclusion.main_run(report)
    facts = run.context if run else {}
    is_legacy = "sdk" in facts and facts["sdk"].values == (LEGACY,)
    on_pc = "host" in facts and facts["host"].values == ("pc",)
    runs = report.runs
    modes = [other.context["mode"].values for other in runs if "mode" in other.context]
    found = {
        "soc": fact_text("soc", facts["soc"]) if "soc" in facts else "",
        "sdk": fact_text("sdk", facts["sdk"]) if "sdk" in facts and facts["sdk"].basis == "stated" else "",
        "tools": next((other.context["tools"].values[0] for other in runs if "tools" in other.context), ""),
        "c7x_log": ", ".join(dict.fromkeys(c for r in runs for c in r.remote_cores if c.lower().startswith("c7x"))),
        "debug_output": "memory records" if any(other.memory_records for other in runs) else "",
        "options": "listed above" if run and run.options else "",
        "compile_log": "in this report" if ("compile",) in modes else "",
    }
    return [
        Request(entry["what"], found.get(name, ""), entry["how"], entry.get("snippet", "").rstrip())
        for name, entry in reference()["support"].items()
        if not (is_legacy and not entry.get("legacy_too")) and not (on_pc and entry.get("board_only"))
    ]
