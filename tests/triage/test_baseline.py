import csv
import gzip
import io
import json
from xml.etree import ElementTree

import pytest
from logs import FALLBACK, HEALTHY, ROOT, SIX_D, write

import tidldiag
from tidldiag.triage.results import Regression


def inference(offloaded=17, total=17, subgraphs=1, slowest=1238916, weights=1894.36):
    counts = f"{subgraphs}, - Offloaded Nodes - {offloaded}, Total Nodes - {total}"
    log = HEALTHY.replace("1, - Offloaded Nodes - 17, Total Nodes - 17", counts)
    return log.replace("1238916", str(slowest)).replace("1894.36", str(weights))


SLOW = inference(slowest=31238916)
CRASHED = HEALTHY.partition("[C7x_1 ]     86.346631")[0] + "Segmentation fault (core dumped)\n"


@pytest.fixture
def nights(tmp_path):
    """Write two nights, and return the second one's folder and the first one's triage."""

    def make(first, second):
        for night, logs in (("first", first), ("second", second)):
            (tmp_path / night).mkdir()
            for name, text in logs.items():
                write(tmp_path / night, name, text if isinstance(text, bytes) else text.encode())
        return tmp_path / "second", write(tmp_path, "last.json", tidldiag.triage(tmp_path / "first", jobs=1).to_json())

    return make


@pytest.mark.parametrize(
    ("first", "second", "worse"),
    [
        (HEALTHY, inference(offloaded=16), [("offloaded", 17, 16)]),
        (HEALTHY, inference(subgraphs=2), [("subgraphs", 1, 2)]),
        (HEALTHY, SLOW, [("cycles", 3175726, 33175726)]),
        (HEALTHY, inference(weights=9894.36), [("memory_kb", 8303.77, 16303.77)]),
        (HEALTHY, inference(slowest=1300000), []),
        (SLOW, HEALTHY, []),
        (HEALTHY, inference(offloaded=12, total=12), []),
        (CRASHED, HEALTHY, []),
        (HEALTHY + SLOW, SLOW + HEALTHY, []),
        (HEALTHY + SLOW, inference(slowest=2238916) + SLOW, [("cycles", 3175726, 4175726)]),
        (HEALTHY, HEALTHY + SLOW, []),
        (HEALTHY + SLOW, SLOW, []),
    ],
    ids="offload subgraphs cycles memory noise better smaller fixed reordered one-of-two added dropped".split(),
)
def test_what_is_a_regression(nights, first, second, worse):
    folder, baseline = nights({"a.log": first}, {"a.log": second})
    triage = tidldiag.triage(folder, baseline=baseline)
    assert triage.logs[0].regressions == tuple(Regression(*one) for one in worse)
    assert triage.baseline.regressed == (("a.log",) if worse else ())


def test_a_log_has_the_worst_figures_of_its_runs(tmp_path):
    triage = tidldiag.triage(write(tmp_path, "a.log", (SLOW + inference(offloaded=9, total=20)).encode()))
    row = triage.to_frame().iloc[0]
    assert (row.offloaded, row.total_nodes, row.subgraphs, row.cycles, row.memory_kb) == (9, 20, 1, 33175726, 8303.77)


def test_thresholds_can_be_set(nights, cli):
    folder, baseline = nights({"a.log": HEALTHY}, {"a.log": SLOW})
    assert tidldiag.triage(folder, baseline=baseline, thresholds={"cycles": 1000}).baseline.regressed == ()
    gate = ("triage", folder, "--baseline", baseline, "--fail-on", "new", "--threshold")
    statuses = [cli(*gate, value).returncode for value in ("cycles=900%", "cycles=inf", "speed=1", "cycles=nan")]
    assert statuses == [1, 0, 2, 2]


def test_each_format_says_from_what_to_what(nights, cli):
    folder, baseline = nights({"<b>.log": HEALTHY}, {"<b>.log": inference(offloaded=9)})

    def shown(form):
        return cli("triage", folder, "--baseline", baseline, "--fail-on", "new", "--format", form).stdout

    said = "offloaded nodes: 17 -> 9 (-47%)"
    text = shown("text")
    assert text.startswith("ok: 1 log (1 ok); 1 regressed")
    assert f"<b>.log: {said}" in text
    assert f"- `<b>.log`: {said.replace('->', '→')}" in shown("markdown")
    assert next(csv.DictReader(io.StringIO(shown("csv"))))["regressions"] == said
    assert ElementTree.fromstring(shown("junit")).find(".//failure").get("message") == said
    assert json.loads(shown("json"))["logs"][0]["regressions"] == [{"figure": "offloaded", "before": 17, "after": 9}]


KNOWN = {"bad.log": SIX_D, "good.log": HEALTHY, "console.txt": HEALTHY}


@pytest.mark.parametrize(
    ("second", "status"),
    [
        (KNOWN, 0),
        (KNOWN | {"bad.log": HEALTHY, "added.log": HEALTHY}, 0),
        ({"bad.log.gz": gzip.compress(SIX_D.encode()), "good.log": HEALTHY, "console.txt": HEALTHY}, 0),
        (KNOWN | {"good.log": SIX_D}, 1),
        (KNOWN | {"good.log": FALLBACK}, 1),
        (KNOWN | {"good.log": SLOW}, 1),
        (KNOWN | {"bad.log": b"\x7fELF"}, 1),
        (KNOWN | {"console.txt": ""}, 1),
        ({"bad.log": SIX_D, "console.txt": HEALTHY}, 1),
        ({}, 3),
    ],
    ids="same better compressed failure fall-back regression unreadable emptied missing nothing".split(),
)
def test_the_gate_passes_only_what_is_known(nights, cli, second, status):
    folder, baseline = nights(KNOWN, second)
    assert cli("triage", folder, "--baseline", baseline, "--fail-on", "new", "-j1").returncode == status


def test_on_the_first_night_all_trouble_is_new(cli, tmp_path):
    good, bad = write(tmp_path, "good.log", HEALTHY), write(tmp_path, "bad.log", SIX_D)
    gate = ("triage", "--fail-on", "new", "--baseline", tmp_path / "last.json")
    first = cli(*gate, good)
    assert (first.returncode, "does not exist" in first.stderr, cli(*gate, bad).returncode) == (0, True, 1)
    write(tmp_path, "last.json", "{")
    assert cli(*gate, good).returncode == 2


def test_a_baseline_without_figures_says_so():
    log = ROOT / "sample_logs" / "ok-compile.log"
    baseline = tidldiag.triage(log, baseline=ROOT / "tests/released/triage-1.json").baseline
    assert (baseline.regressed, baseline.not_compared) == ((), ("ok-compile.log",))


@pytest.mark.parametrize(
    ("edit", "version", "change"),
    [
        ({"verdict": "degraded"}, tidldiag.__version__, "new"),
        ({"rule": "other", "group": "other"}, tidldiag.__version__, "new"),
        ({"rule": "other", "group": "other"}, "0.0.1", "unchanged"),
    ],
)
def test_a_worse_verdict_is_new_and_a_better_rule_is_not(nights, edit, version, change):
    folder, baseline = nights({"a.log": SIX_D}, {"a.log": f"another night\n{SIX_D}"})
    saved = json.loads(baseline.read_text()) | {"tidldiag_version": version}
    saved["logs"][0] |= edit
    baseline.write_text(json.dumps(saved))
    assert tidldiag.triage(folder, baseline=baseline).logs[0].change == change


def test_another_error_of_the_same_family_is_new(nights):
    first, second = (f"[TIDL Import] ERROR: {text}\n" for text in ("Could not open a.bin", "Unable to read file b.bin"))
    assert tidldiag.diagnose(first).top.rule == tidldiag.diagnose(second).top.rule
    folder, baseline = nights({"a.log": first, "b.log": first}, {"a.log": second, "b.log": f"12:00:01 {first}"})
    assert [log.change for log in tidldiag.triage(folder, baseline=baseline, jobs=1).logs] == ["new", "unchanged"]


@pytest.mark.parametrize(("log", "name"), [(SIX_D, "a.log"), (SIX_D, "renamed.log"), (SLOW, "a.log")], ids=range(3))
def test_the_same_bytes_pass_whatever_an_earlier_release_made_of_them(nights, log, name):
    folder, baseline = nights({"a.log": log}, {name: log})
    saved = json.loads(baseline.read_text())
    saved["logs"][0] |= {"verdict": "ok", "group": "", "rule": "", "text": "", "run_figures": [{"cycles": 1}]}
    baseline.write_text(json.dumps(saved))
    changes = tidldiag.triage(folder, baseline=baseline).baseline
    assert (changes.new, changes.regressed, changes.missing) == ((), (), ())


def test_a_fall_in_speed_fails_the_gate_and_shows_in_the_logs_own_page_and_in_diff(cli, tmp_path):
    statistics = " Inferences Per Second : {} fps\n Inference Time Per Image : {} ms\n DDR BW Per Image : 9.00 MB\n"
    for night, figures in (("fast", (50.0, 20.0)), ("slow", (4.0, 250.0))):
        (tmp_path / night).mkdir()
        (tmp_path / night / "lanes.log").write_text(statistics.format(*figures))
    cli("triage", "fast", "--format", "json", "-o", "accepted.json", cwd=tmp_path)
    gate = ("--baseline", "accepted.json", "--fail-on", "new")
    assert cli("triage", "fast", *gate, cwd=tmp_path).returncode == 0
    done = cli("triage", "slow", *gate, "--html", "night.html", cwd=tmp_path)
    assert done.returncode == 1
    assert "fps: 50.0 -> 4.0" in done.stdout
    (page,) = (tmp_path / "night-reports").iterdir()
    assert "<h1>Worse than the baseline: ms for each frame: 20.0 -&gt; 250.0" in page.read_text()
    assert "each frame: 20.0 ms -> 250.0 ms" in cli("diff", "fast/lanes.log", "slow/lanes.log", cwd=tmp_path).stdout
