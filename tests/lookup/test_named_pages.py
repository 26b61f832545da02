import ast

import pytest

import tidldiag
from tidldiag.core.errors import UsageError
from tidldiag.knowledge.tables import BUILT_IN
from tidldiag.knowledge.tool_releases import releases
from tidldiag.lookup.option_page import documented_options

REFUSED = "Calling ialg.algAlloc failed with status = -1110"


@pytest.mark.parametrize("facts", [{}, {"sdk": "8.6"}, {"sdk": "9.2"}, {"soc": "am62a"}])
def test_a_status_tells_the_story_of_its_finding(explain, facts):
    finding, page = tidldiag.diagnose(REFUSED, **facts).top, explain("-1110", **facts)
    assert finding.title in page
    assert page.count("cause (") == len(finding.causes)
    places = [page.index(cause.summary) for cause in finding.causes]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1110", "TIDL_E_UNSUPPORTED_LAYER"),
        ("status -1113", "tidldiag explain network-version-mismatch"),
        ("tidl_e_unsupported_layer", "(-1120)"),
        ("35584", "was killed by SIGSEGV"),
        ("0x20240401", "was compiled by the tools of SDK 9.2"),
        ("TDA4VM", "export SOC=am68pa"),
        ("am62a", "112 MB"),
        ("am62", "has no C7x"),
        ("am5729", "legacy TIDL"),
        ("6.3", "legacy TIDL"),
        ("SDK 9.2", "tools 09_02_06_00: the default for SDK 9.2"),
        ("8.6", "Python on the PC: 3.6"),
        ("11.2.1", "ONNX Runtime: 1.23.0"),
        ("10_00_07_00", "a back-port of SDK 10.0's tools to SDK 9.2"),
        ("99.0", "newer than those that tidldiag knows"),
        ("calibration_frames", "default: 20"),
        ("advanced_options:num_cores=2", "up to 4 on J784S4"),
        ("deny_list", "deny_list:layer_name"),
        ("`core_number`", "an inference option"),
    ],
)
def test_a_name_gets_its_page(explain, text, expected):
    assert expected in explain(text)


def test_a_soc_lists_only_its_own_releases(explain):
    assert "11_02_12_00" in explain("j722s")
    assert "09_01_00_02" not in explain("j722s")
    assert "11_00_06_00" not in explain("am62a")
    assert "11_02_04_00" not in explain("11.2.0", soc="j722s")


def test_every_soc_and_tag_has_a_page(explain):
    for soc, entry in BUILT_IN["socs"].items():
        assert explain(soc).startswith(entry["name"])
    for tag in {tag for release in releases() for tag in (release.tag, *release.same_as, *release.back_ports)}:
        assert explain(tag).startswith(f"tools {tag}: ")


def test_every_option_has_a_page_that_ends_in_valid_python(explain):
    for key in documented_options():
        page = explain(key)
        assert page.startswith(f"{key}: ")
        assert isinstance(ast.parse(page.splitlines()[-1]).body[0], ast.Assign)


@pytest.mark.parametrize(
    ("text", "facts", "reason"),
    [
        ("-77777", {}, "not a status"),
        ("-1110", {"sdk": "11.2"}, "in that SDK"),
        ("7.3", {}, "no details of SDK 7.3"),
        ("six-d-tensor-reach-arm", {}, "did you mean `six-d-tensor-reaches-arm`"),
        ("TIDL_E_XYZZY_PLUGH", {}, "nothing matches"),
        ("", {}, "nothing matches"),
        ("word " * 1000, {}, "up to 4,000 characters"),
    ],
)
def test_what_is_not_known_is_refused(explain, text, facts, reason):
    with pytest.raises(UsageError, match=reason):
        explain(text, **facts)


def test_a_rules_page_lists_each_title(explain):
    page = explain("model-file-missing")
    assert "title: the model file `...` does not exist" in page
    assert "title: the model's weights file `...` cannot be read" in page


def test_a_rule_whose_example_has_no_log_has_a_page(explain):
    assert "--> example-model" in explain("predicted-model-too-new")


@pytest.mark.parametrize(
    ("option", "fact"),
    [
        ("confidence_threshold", "TIDL ignores it for an ONNX model"),
        ("weight_clipping", "no effect with `quantization_scale_type` 4"),
        ("quantization_scale_type", "add_data_convert_ops"),
        ("single_core_layers_names_list", "output tensor names"),
        ("deny_list:layer_name", "not the tensor name"),
    ],
)
def test_an_option_page_says_what_the_importer_does(explain, option, fact):
    assert fact in " ".join(explain(option).split())
