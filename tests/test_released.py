"""What users stored with, or wrote against, a release goes on working. Never edit tests/released; add to it."""

import importlib
import json

import pytest
import yaml
from factory import rule
from logs import HEALTHY, ROOT, write

import tidldiag
from tidldiag.knowledge.packs import load_knowledge
from tidldiag.knowledge.resources import KNOWLEDGE_BASE
from tidldiag.knowledge.rules.vocabulary import Vocabulary

RELEASED = ROOT / "tests" / "released"
NAMES = [RELEASED, RELEASED / "names-2"]  # What packs of formats 1 and 2 could name.


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.mark.parametrize("path", sorted(RELEASED.glob("report-*.json")), ids=lambda path: path.name)
def test_a_saved_report_opens_whole(path):
    report = tidldiag.load_report(path)
    assert holds_all_of(report.to_dict(), json.loads(path.read_text()) | {"schema_version": 2})
    assert report.top.rule in report.to_html()


@pytest.mark.parametrize("path", sorted(RELEASED.glob("triage-*.json")), ids=lambda path: path.name)
def test_a_saved_triage_is_a_baseline(path):
    triage = tidldiag.triage(ROOT / "sample_logs" / "algalloc-status-1110.log", baseline=path)
    assert triage.baseline.unchanged == ("algalloc-status-1110.log",)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("pack-*")), ids=lambda path: path.name)
def test_a_pack_passes_its_check(path, cli):
    assert cli("rules", "check", path).stdout.endswith("no mistakes\n")


@pytest.mark.parametrize(
    ("name", "verdict", "rules"), [("pc", "failed", ["machine-onnxruntime-not-ti"]), ("board", "ok", [])]
)
def test_saved_doctor_output_is_read_whole(name, verdict, rules):
    report = tidldiag.diagnose_file(RELEASED / f"doctor-1-{name}.txt")
    assert (report.verdict, [finding.rule for finding in report.findings], report.notices) == (verdict, rules, ())
    assert "J721E (TDA4VM, AM68PA)" in [detail.text for detail in report.runs[0].details]


@pytest.mark.parametrize("folder", NAMES)
def test_released_names_still_resolve(folder):
    knowledge = load_knowledge()
    vocabulary = Vocabulary(knowledge.grammar, knowledge.kinds)
    assert [name for name in (folder / "rule-ids.txt").read_text().split() if not knowledge.rule_named(name)] == []
    for kind, *fields in map(str.split, (folder / "event-kinds.txt").read_text().splitlines()):
        kinds = vocabulary.kinds_named(kind)
        assert kinds, kind
        assert set(fields) <= set(vocabulary.fields_of(frozenset(kinds))), kind


def test_released_tables_are_still_there():
    assert set((NAMES[1] / "table-names.txt").read_text().split()) <= set(load_knowledge().tables)


@pytest.mark.parametrize("folder", NAMES)
def test_released_steps_and_template_names_still_serve_a_pack(folder, tmp_path):
    steps, names = ((folder / f"{sort}-names.txt").read_text().split() for sort in ("step", "template"))
    assert set(steps) <= {name for path in KNOWLEDGE_BASE.glob("steps/*") for name in yaml.safe_load(path.read_bytes())}
    title = "".join(f"{{{{ ({name} is defined) | int }}}}" for name in names)
    write(tmp_path, "names.yaml", yaml.safe_dump(rule(title=title, when={"end": "run_end"}, severity="info")))
    assert "1" * len(names) in [finding.title for finding in tidldiag.diagnose(HEALTHY, rules=tmp_path).findings]


@pytest.mark.parametrize("name", ["capture", "triage"])
def test_a_package_does_not_hide_the_function_of_its_name(name):
    importlib.import_module(f"tidldiag.{name}")
    assert callable(getattr(tidldiag, name))
