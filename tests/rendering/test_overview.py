"""The HTML overview of a triage."""

from tidldiag.triage.html import triage_html
from tidldiag.triage.results import Baseline, Group, Regression, Triage, TriagedLog


def test_the_chart_keeps_the_commonest_group_and_counts_the_rest():
    sizes = {f"cause {n}": 1 for n in range(20)} | {"the fall-back": 9}
    members = {cause: tuple(f"{cause}/{n}" for n in range(size)) for cause, size in sizes.items()}
    groups = tuple(Group(cause, "", cause, "failed", len(names), (), names) for cause, names in members.items())
    logs = tuple(TriagedLog(name, name, "failed", cause) for cause, names in members.items() for name in names)
    page = triage_html(Triage("failed", groups, logs), "reports")
    assert '<a href="#group-21">the fall-back</a>' in page
    assert "the 15 commonest of 21 root causes" in page


def test_regressions_and_missing_logs_come_first():
    log = TriagedLog(
        "a.log", "a.log", "ok", offloaded=40, total_nodes=100, regressions=(Regression("offloaded", 94, 40),)
    )
    page = triage_html(Triage("ok", (), (log,), baseline=Baseline((), (), (), ("gone.log",), ("a.log",))), "reports")
    parts = ("Regressed: 1 model", "94 → 40", "40 of 100 nodes", "gone.log", "1 model: ok")
    assert sorted(parts, key=page.index) == list(parts)
    assert 'class="badge regressed"' in page
    assert 'class="badge ok"' not in page
