import json

import jsonschema
import pytest
import yaml
from logs import ALG_ALLOC, SAMPLES, SIX_D, rules_of

import tidldiag
from tidldiag.knowledge.resources import KNOWLEDGE_BASE, SCHEMAS


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_gets_the_rule_it_is_named_for(path):
    report = tidldiag.diagnose_file(path)
    if path.stem.startswith("ok-"):
        assert report.verdict == "ok"
    else:
        assert report.top.rule == path.stem.removeprefix("real-")
    assert report.unrecognized == report.notices == ()
    jsonschema.validate(report.to_dict(), json.loads((SCHEMAS / "report.schema.json").read_text()))


def test_every_rule_file_fits_the_published_schema():
    validator = jsonschema.Draft202012Validator(json.loads((SCHEMAS / "rule.schema.json").read_text()))
    load = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    paths = (KNOWLEDGE_BASE / "rules").rglob("*.yaml")
    assert [path.name for path in paths if not validator.is_valid(yaml.load(path.read_bytes(), load))] == []


def test_status_1110_lists_msmc_first_and_folds_the_cascade():
    report = tidldiag.diagnose(ALG_ALLOC)
    assert rules_of(report)[0] == "algalloc-status-1110"
    assert [cause.confidence for cause in report.top.causes] == ["possible", "possible"]
    assert "MSMC" in report.top.causes[0].summary
    assert "TIDL_E_UNSUPPORTED_LAYER" in report.top.causes[1].summary
    assert [line.line for line in report.top.consequences] == list(range(15, 23))


@pytest.mark.parametrize("soc", ["am62a", "TDA4AEN"])
def test_msmc_is_left_out_where_there_is_none(soc):
    top = tidldiag.diagnose(ALG_ALLOC, soc=soc).top
    assert "MSMC" not in top.title + "".join(cause.summary for cause in top.causes)


def test_the_cascade_is_worked_out_for_the_kernel_in_the_log():
    fixes = tidldiag.diagnose(SIX_D).top.causes[0].fixes
    assert fixes[0].snippet == "export TIDL_RT_ONNX_VARDIM=1"
    assert any("7x7 MaxPool equals 3 pools of 3x3" in fix.action for fix in fixes)
