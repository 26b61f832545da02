"""The rule language, on a pack of its own with a grammar of its own."""

import ast
import shlex

import pytest
import yaml
from factory import HALT, JAM, OIL, cause, rule
from logs import ALG_ALLOC, HEALTHY, UNKNOWN_ERROR, rules_of, write

import tidldiag


@pytest.mark.parametrize(
    ("where", "fires"),
    [
        ({"count": 7}, True),
        ({"count": [1, 2]}, False),
        ({"count": {"gt": 6, "le": 7}}, True),
        ({"count": {"lt": 7}}, False),
        ({"gizmo": {"not": "left"}}, False),
        ({"gizmo": {"contains": ["EF", "zz"]}}, True),
        ({"gizmo": {"lacks": "ef"}}, False),
        ({"gizmo": {"starts_with": "le", "ends_with": "ft"}}, True),
        ({"core": {"present": True}}, False),
    ],
)
def test_field_tests(pack, where, fires):
    report = tidldiag.diagnose(JAM, rules=pack(jam=rule(when={"jam": {"kind": "jammed", "where": where}})))
    assert (bool(report.findings), bool(report.unrecognized), report.verdict) == (fires, not fires, "failed")


@pytest.mark.parametrize(
    ("log", "fires"), [(OIL + JAM, True), (JAM + OIL, False), (OIL.replace("le", "li") + JAM, False)]
)
def test_joins_and_order(pack, log, fires):
    oil = {"kind": "oiled", "before": "jam", "where": {"gizmo": {"same_as": "jam.gizmo"}}}
    assert bool(tidldiag.diagnose(log, rules=pack(jam=rule(when={"jam": "jammed", "oil": oil}))).findings) == fires


def test_unless_and_a_former_kind_name(pack):
    folder = pack(jam=rule(when={"jam": "stuck"}, unless="oiled"))
    assert [rules_of(tidldiag.diagnose(log, rules=folder)) for log in (JAM, JAM + OIL)] == [["jam"], []]


def test_gathering_and_named_values(pack):
    gather = rule(
        when={"jams": {"kind": "jammed", "all": True}},
        let={"names": "jams | map(attribute='gizmo')"},
        title="{{ names | listing }}",
        subjects="names",
    )
    top = tidldiag.diagnose(JAM + JAM.replace("left", "right"), rules=pack(jam=gather)).top
    assert (top.title, top.subjects) == ("left and right", ("left", "right"))


def test_an_error_explains_only_later_ones(pack):
    folder = pack(jam=rule(explains="halted"))
    after, before = (tidldiag.diagnose(log, rules=folder) for log in (JAM + HALT * 3, HALT + JAM))
    assert ([(line.line, line.count) for line in after.top.consequences], after.unrecognized) == ([(2, 3)], ())
    assert (before.top.consequences, [line.line for line in before.unrecognized]) == ((), [1])


def test_findings_rank_by_severity_then_telling_then_position(pack):
    folder = pack(
        oil=rule(when={"jam": "oiled"}, severity="warning"),
        halt=rule(when={"jam": "halted"}, tells="symptom"),
        jam=rule(),
    )
    report = tidldiag.diagnose(OIL + HALT + JAM, rules=folder)
    assert rules_of(report) == ["jam", "halt", "oil"]
    assert "symptom" in report.findings[1].rank_reason
    assert report.findings[2].rank_reason == "errors rank before warnings"


@pytest.mark.parametrize(
    "rules", [{"wide": rule(general=True), "jam": rule()}, {"wide": rule(), "jam": rule(supersedes="wide")}]
)
def test_a_specific_rule_takes_over(pack, rules):
    assert rules_of(tidldiag.diagnose(JAM, rules=pack(**rules))) == ["jam"]


def test_evidence_raises_and_excludes_causes(pack):
    causes = [
        cause("wear"),
        cause("drought", "likely", evidence=[{"if": "oil", "then": "excluded"}]),
        cause("flood", evidence=[{"if": "oil", "then": "likely", "because": "oiled on line {{ oil.line }}"}]),
    ]
    top = tidldiag.diagnose(OIL + JAM, rules=pack(jam=rule(also={"oil": "oiled"}, causes=causes))).top
    assert [(c.summary, c.confidence) for c in top.causes] == [("flood", "likely"), ("wear", "possible")]
    assert top.causes[0].because == ("it may be", "oiled on line 1")


@pytest.mark.parametrize(("sdk", "conditions"), [(None, ["SDK 9.1 or later"]), ("10.0", [None]), ("8.6", [])])
def test_applies_drops_a_mismatch_and_states_an_unknown(pack, sdk, conditions):
    folder = pack(jam=rule(causes=[cause("wear", applies={"sdk": ">=9.1"})]))
    assert [c.condition for c in tidldiag.diagnose(JAM, sdk=sdk, rules=folder).top.causes] == conditions


def test_values_are_quoted_for_the_snippets_language(pack):
    name = """a'; touch "x" $(id) \\ {{ 7*7 }}"""
    steps = [
        {"action": "a", "snippet": "echo {{ jam.gizmo }}"},
        {"action": "b", "snippet": "{{ jam.gizmo }}", "language": "python"},
    ]
    shell, python = tidldiag.diagnose(JAM.replace("left", name), rules=pack(jam=rule(collect=steps))).top.collect
    assert shlex.split(shell.snippet) == ["echo", name]
    assert ast.literal_eval(python.snippet) == name


@pytest.mark.parametrize(
    "title",
    ["{{ 1 / (jam.count - 7) }}", "{{ ref['__cl' ~ 'ass__'] }}", "{{ 'x' * 99999999999 }}", "{{ ref.clear() }}"],
)
def test_a_rule_that_fails_is_named_and_stops_no_other(pack, title):
    report = tidldiag.diagnose(JAM + ALG_ALLOC, rules=pack(jam=rule(title=title)))
    assert rules_of(report)[0] == "algalloc-status-1110"
    assert "the rule jam failed" in report.notices[0]
    assert [line.line for line in report.unrecognized] == [1]


def test_a_pack_overrides_a_rule_and_an_edit_takes_effect_at_once(pack):
    for title in ("ours", "OURS"):
        folder = pack(**{"algalloc-status-1110": rule(when={"jam": "alg_alloc_failed"}, title=title)})
        assert tidldiag.diagnose(ALG_ALLOC, rules=[folder]).top.title == title


def test_every_mistake_is_reported_with_its_file_and_line(pack, cli):
    folder = pack(
        names="""\
            summary: a jam
            title: "{{ jam.gizmoo }} {{ jam.__class__ }}"
            severity: error
            when:
              jam: {kind: jammed, where: {sped: 3}}
              other: jamed
            applies: {sdk: new}
            collect: [{action: look, snippet: 'echo "{{ jam.gizmo }}"'}]
            examples: {fires: [{log: x, line: 1}], silent: [{log: y}]}
            """,
        shape="summary: a jam\ntitel: x\nseverity: fatal\n",
        syntax="summary: ok\nwhen: [\n",
        tag="summary: !!python/object/apply:os.getcwd []\n",
    )
    done = cli("--rules", folder, stdin=JAM)
    assert (done.returncode, done.stdout) == (2, "")
    for expected in [
        "names.yaml:2: `jam` has no field `gizmoo`; did you mean `gizmo`?",
        "names.yaml:2: a template may not use `__class__`",
        "names.yaml:5: this kind has no field `sped`",
        "names.yaml:6: no grammar has the kind `jamed`; did you mean `jammed`?",
        "names.yaml:7: `new` is not an SDK range",
        "names.yaml:8: a value stands inside quotes",
        "shape.yaml:2: unknown key `titel`; did you mean `title`?",
        "shape.yaml:3: `severity` must be one of error, warning, info",
        "syntax.yaml:3: not valid YAML",
        "tag.yaml:1: the tag",
    ]:
        assert expected in done.stderr


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("pack.yaml", "format: 4", "needs a newer tidldiag"),
        ("big.yaml", "#" * 2_000_000, "over the limit"),
        ("deep.yaml", "[" * 50_000, "nest"),
        ("loop.yaml", "a: &a [*a]", "aliases expand"),
        (
            "bomb.yaml",
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "aliases",
        ),
        ("bad.lark", '/// loud\nbang: "factory: bang"\n', "bad.lark:2: `bang`: unknown annotation `loud`"),
        ("bad.lark", '/// error\nbang: "factory: bang" NOPE\n', "bad.lark:2:"),
        (
            "link.yaml",
            yaml.safe_dump(rule(collect=[{"action": "a", "source": "javascript:x"}])),
            "an http or https link",
        ),
    ],
    ids=range(8),
)
def test_a_broken_pack_is_refused(pack, name, text, words):
    with pytest.raises(tidldiag.TidldiagError, match=words):
        tidldiag.diagnose(JAM, rules=write(pack(), name, text).parent)


def test_check_runs_the_examples_and_why_names_the_failed_condition(pack, cli):
    folder = pack(jam=rule(when={"jam": {"kind": "jammed", "where": {"count": 8}}}))
    checked = cli("rules", "check", folder)
    assert checked.returncode == 2
    assert "does not fire on this example" in checked.stderr
    assert "its `count` is 7" in cli("rules", "why", "jam", "--rules", folder, stdin=JAM).stdout
    assert "fires: jammed" in cli("rules", "why", "jam", "--rules", folder, stdin=JAM.replace("7", "8")).stdout


@pytest.mark.parametrize(
    ("log", "verdict", "unrecognized"),
    [
        ("", "unknown", 0),
        (UNKNOWN_ERROR, "failed", 0),
        ("make: *** ERROR: no rule for target\n", "unknown", 0),
        ("make: *** ERROR: no rule for target\n" + "copying a file\n" * 200, "unknown", 1),
        ("Segmentation fault (core dumped)\n", "unknown", 0),
        (HEALTHY + "ERROR uploader: retrying\n", "unknown", 0),
        (HEALTHY + "KeyError: 'label'\n", "failed", 0),
    ],
    ids=range(7),
)
def test_errors_that_no_rule_knows_are_answered_or_listed_by_who_printed_them(log, verdict, unrecognized):
    report = tidldiag.diagnose(log)
    assert (report.verdict, len(report.unrecognized)) == (verdict, unrecognized)
