"""What lets a rule choose and look up without template logic, and what lets a first rule do without a grammar."""

import pytest
from factory import HALT, JAM, OIL, cause, rule
from logs import HEALTHY, rules_of, write

import tidldiag


def test_named_facts_build_on_each_other_and_choose_the_title(pack):
    folder = pack(jam=rule(title="dry", title_if=[{"if": "slippery", "title": "{{ oil.gizmo }} was oiled"}]))
    write(
        folder,
        "facts/factory.yaml",
        """
        slippery: {about: oiled and running, is: oil and not stopped}
        oil: {about: the first oiling, match: oiled}
        stopped: {about: the line halted, any: halted}
        """,
    )
    titles = [tidldiag.diagnose(log, rules=folder).top.title for log in (JAM, OIL + JAM, OIL + JAM + HALT)]
    assert titles == ["dry", "left was oiled", "dry"]


def test_a_named_fact_may_not_depend_on_itself(pack):
    folder = pack(jam=rule())
    write(folder, "facts/loop.yaml", "hen: {about: a, is: egg}\negg: {about: b, is: hen}\n")
    with pytest.raises(tidldiag.TidldiagError, match=r"loop\.yaml:1: `hen` depends on itself"):
        tidldiag.diagnose(JAM, rules=folder)


def test_a_pack_adds_tables_and_rows(pack):
    folder = pack(jam=rule(title="{{ ref.gizmo_owners[jam.gizmo] }} {{ ref.compile_phases.oiling }} {{ stage }}"))
    write(folder, "reference/gizmo-owners.yaml", "left: the night shift\n")
    write(folder, "reference/compile-phases.yaml", "oiling: while oiling\n")
    title = tidldiag.diagnose("===== [Parsing Started] =====\n" + JAM, rules=folder).top.title
    assert title == "the night shift while oiling while importing the model"


def test_a_rule_is_still_a_rule_in_a_folder_that_format_2_reserves(pack):
    assert rules_of(tidldiag.diagnose(JAM, rules=pack(**{"reference/jam": rule()}))) == ["jam"]


def test_a_shared_step_takes_parameters(pack):
    fix = {"use": "turn", "with": {"way": "{{ jam.gizmo }}"}}
    folder = pack(jam=rule(causes=[cause("it sticks", fixes=[fix, {"use": "turn"}])]))
    write(folder, "steps/own.yaml", "turn: {action: 'turn it [[way]]', with: {way: back}, basis: inferred}\n")
    fixes = tidldiag.diagnose(JAM, rules=folder).top.causes[0].fixes
    assert [fix.action for fix in fixes] == ["turn it left", "turn it back"]


def test_examples_may_be_files(pack, cli):
    examples = {"fires": [{"files": "examples/jam.log", "line": 2}], "silent": [{"files": "examples/oil.log"}]}
    folder = pack(jam=rule(examples=examples))
    write(folder, "examples/jam.log", OIL + JAM)
    write(folder, "examples/oil.log", OIL)
    assert cli("rules", "check", folder).stdout == "1 rule and 2 examples checked: no mistakes\n"
    write(folder, "examples/oil.log", JAM)
    assert "fires on line 1 of this near miss" in cli("rules", "check", folder).stderr


@pytest.mark.parametrize("when", [{"contains": "belt  slipped"}, {"slip": {"contains": ["belt slipped", "belt tore"]}}])
@pytest.mark.parametrize("line", ["camera 2: belt slipped again", "TIDL_RT_OVX: ERROR: the belt slipped"])
def test_contains_needs_no_grammar(pack, when, line):
    folder = pack(slip=rule(when=when, title="the belt slipped"))
    report = tidldiag.diagnose(HEALTHY + line + "\n", rules=folder)
    assert (report.verdict, rules_of(report)[0], report.top.evidence[0].text) == ("failed", "slip", line)
    assert "openvx-error" not in rules_of(report)
    assert tidldiag.diagnose(HEALTHY + "the belt is fine\n", rules=folder).verdict == "ok"


def test_contains_can_call_an_error_harmless(pack):
    folder = pack(lamp=rule(when={"contains": "lamp is out"}, title="the lamp does not matter", severity="info"))
    log = HEALTHY + "ERROR: the lamp is out\n"
    assert (tidldiag.diagnose(log).verdict, tidldiag.diagnose(log, rules=folder).verdict) == ("failed", "ok")


def test_a_source_may_be_a_ticket(pack):
    fix = {"action": "oil it", "basis": "confirmed", "source": "LINE-412"}
    report = tidldiag.diagnose(JAM, rules=pack(jam=rule(causes=[cause("it is dry", fixes=[fix])])))
    assert all("LINE-412" in page for page in (report.to_text(verbose=True), report.to_html(), report.to_markdown()))


@pytest.mark.parametrize(
    ("action", "snippet", "is_flagged"),
    [
        ("start afresh", "rm -rf artifacts", True),
        ("start afresh. This deletes the folder", "rm -rf artifacts", True),
        ("delete the artifacts folder", "rm -rf artifacts", False),
        ("try it without TIDL", "python3 onnxrt_ep.py -m lanes -d", True),
        ("start the board again", "sudo reboot", True),
        ("list the files", "ls artifacts  # rm is not needed", False),
    ],
)
def test_a_packs_risky_step_gets_a_warning_unless_it_says_so_first(pack, cli, action, snippet, is_flagged):
    done = cli("rules", "check", pack(jam=rule(collect=[{"action": action, "snippet": snippet}])))
    assert (done.returncode, "say so in the first sentence" in done.stderr) == (0, is_flagged)
