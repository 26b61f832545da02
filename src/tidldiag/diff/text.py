"""A comparison of two runs, as text."""

from __future__ import annotations

from itertools import groupby

from tidldiag.diff.results import Comparison
from tidldiag.rendering import wording
from tidldiag.rendering.terminal_text import TerminalText


def diff_page(comparison: Comparison, width: int) -> TerminalText:
    page = TerminalText(width)
    page.line(("good: ", "bold green"), comparison.good)
    page.line(("bad:  ", "bold red"), comparison.bad)
    if comparison.run:
        page.line(f"compared: run {comparison.run} of each log")
    page.gap()
    if comparison.same:
        page.line("the runs do not differ in anything that tidldiag compares")
    if parting := comparison.parting:
        page.line(("where the runs part", "bold"))
        if parting.shared:
            page.line(("  both  ", "dim"), f"{parting.shared.line} | {parting.shared.text}")
        for label, line in ((("  good  ", "green"), parting.good), (("  bad   ", "red"), parting.bad)):
            page.line(label, f"{line.line} | {line.text}" if line else "(the log ends)")
    for section, differences in groupby(comparison.differences, key=lambda difference: difference.section):
        page.gap()
        page.line((section, "bold"))
        for difference in differences:
            good, bad = (
                "(not shown)" if side is None else side or "(empty)" for side in (difference.good, difference.bad)
            )
            if section != "findings":
                name = wording.FACT_LABELS.get(difference.name, difference.name)
                page.line(f"  {name}: ", (good, "green"), " -> ", (bad, "red"))
                continue
            for title, label in ((difference.good, ("good  ", "green")), (difference.bad, ("bad   ", "red"))):
                if title:
                    page.paragraph(f"{title} [{difference.name}]", label, indent=2)
    return page
