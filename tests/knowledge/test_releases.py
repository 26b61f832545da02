import pytest

import tidldiag
from tidldiag.knowledge.fitting_releases import released_keys, summary_of
from tidldiag.knowledge.tables import BUILT_IN
from tidldiag.knowledge.tool_releases import exact_version, is_newer_than_table, lines_with_net_version, releases

IO_REFUSED = "TIDL_RT_OVX: ERROR: Config file size (37912 bytes) does not match size of sTIDL_IOBufDesc_t (93976 bytes)"


@pytest.mark.parametrize(
    ("given", "soc", "tag"),
    [
        ("9.2", None, "09_02_06_00"),
        ("09.02.00.05", "am62a", "09_02_06_00"),
        ("09_02_09_00", None, "09_02_09_00"),
        ("11.0", None, "11_00_06_00"),
        ("11.01.07.05", "am62a", "11_01_06_00"),
        ("11.2.0", "j721e", "11_02_04_00"),
        ("11_02_00", "j742s2", "11_02_04_00"),
        ("11.2.0", "j722s", "11_02_12_00"),
        ("11.2.1", None, "11_02_16_00"),
        ("11.02.01.03", "j722s", "11_02_16_00"),
        ("11.02.02.05", None, "11_02_20_00"),
        ("11.02.17.00", "am62a", "11_02_17_00"),
        ("12_00_04_00", None, "12_00_04_00"),
        ("11.2", None, None),
        ("11.2.0", None, None),
        ("11.2.1", "am62a", None),
        ("11.2.3", None, None),
    ],
)
def test_the_tag_depends_on_the_patch_release_and_the_soc(given, soc, tag):
    assert summary_of([exact_version(given)], soc)["tag"] == tag


def test_a_line_alone_lists_its_choices():
    assert summary_of(["11.2"], "j722s")["choices"] == [
        "`11_02_12_00` for SDK 11.2.0 on J722S",
        "`11_02_16_00` for SDK 11.2.1",
        "`11_02_20_00` for SDK 11.2.2",
    ]


@pytest.mark.parametrize(
    ("versions", "packages"),
    [
        (["9.1", "9.2", "10.0"], ("1.14.0", 18, 8)),
        (["11.2"], (None, 18, 8)),
        (["11.2.1"], ("1.23.0", 21, 10)),
        (["12.0"], (None, 21, 10)),
        (["7.3", "8.2"], (None, None, None)),
    ],
)
def test_a_summary_has_only_what_holds_for_every_release_that_fits(versions, packages):
    summary = summary_of(versions, None)
    assert (summary["onnxruntime"], summary["opset"], summary["ir"]) == packages


def test_what_is_newer_than_the_table():
    versions = ["legacy", "8.0", "11.2", "11.2.2", "11.2.3", "11_02_21_00", "11_02_22_00", "12.0"]
    assert list(filter(is_newer_than_table, versions)) == ["11.2.3", "11_02_22_00", "12.0"]


def test_the_sdk_fact_stays_the_line():
    context = tidldiag.diagnose(IO_REFUSED, sdk="11.02.01.03").runs[0].context
    assert (context["sdk"].values, context["sdk_version"].values) == (("11.2",), ("11.2.1",))


def test_packs_keep_the_keys_of_the_sdks_table():
    line = {"tag": "09_02_06_00", "onnxruntime": "1.14.0", "opset": 18, "ir": 8, "python": "3.10"}
    assert released_keys()["lines"]["9.2"] == line
    assert released_keys()["network_versions"]["0x20250630"] == lines_with_net_version("0x20250630") == ["11.0", "11.1"]


def test_the_table_names_known_lines_and_socs():
    for release in releases():
        assert release.line in BUILT_IN["sdks"]["releases"]
        assert {*release.only, *release.not_for} <= BUILT_IN["socs"].keys()


@pytest.mark.parametrize(
    ("sdk", "soc", "is_offered"),
    [("11.1", "am62a", True), ("11.1", "j721e", False), ("11.0", "j784s4", True), ("11.0", "j722s", False)],
)
def test_a_back_port_is_offered_only_for_its_socs(sdk, soc, is_offered):
    assert ("11_02_21_00" in summary_of([sdk], soc)["back_ports"]) == is_offered


@pytest.mark.parametrize("soc", ["tda54", "am62d"])
def test_no_tag_is_offered_for_a_soc_that_ti_does_not_list(soc):
    assert summary_of(["11.1"], soc)["choices"] == []
