"""Evidence from a model or a folder, which has a location in place of a line."""

import dataclasses
import json
import re

import jsonschema
import pytest
from built_reports import chain, finding, folder_report, model_report
from logs import HEALTHY, ROOT, events_of, write

import tidldiag
from tidldiag.core.events import observation
from tidldiag.core.results import PlacedNode
from tidldiag.rendering.events import event_rows, events_csv, events_jsonl, events_page
from tidldiag.rendering.frames import events_frame
from tidldiag.rendering.partition_view import partition_view

FORMS = ["to_text", "to_markdown", "to_html", "to_junit"]
RELEASED_COLUMNS = ["run", "source", "line", "kind", "level", "count", "fields", "text"]


@pytest.mark.parametrize("form", FORMS)
def test_every_error_has_its_location_and_first_fix_in_order(form):
    faults = [finding(f"fault {n}.", f"net{n}.bin", f"cd a\ncd b\nrepair{n}.sh") for n in range(12)]
    text = getattr(folder_report(*faults), form)()
    assert list(dict.fromkeys(re.findall(r"repair(\d+)\.sh", text))) == [str(n) for n in range(12)]
    assert [n for n in range(12) if f"net{n}.bin" not in text] == []
    assert not re.search(r"artifacts:0|lines? 0\b|\b0 \||>0<", text)


def test_a_check_without_a_log_lists_all_its_faults_first():
    warnings = [finding(f"doubt {n}.", "b", f"cd a\ncd b\nrepair{n}.sh", "warning") for n in range(10)]
    report = folder_report(finding("the fault", "a"), *warnings)
    text = report.to_markdown()
    assert re.search(r"1\. the fault\n.*\n *11\. doubt 9\.\n", text.partition("sign of")[0], re.DOTALL)
    assert "repair9.sh" in text
    assert "repair9.sh" in report.to_text()


def test_a_fix_that_two_causes_share_is_printed_once():
    fault = finding("a", "a", "repair.sh")
    text = folder_report(dataclasses.replace(fault, causes=fault.causes * 2)).to_text(verbose=True)
    assert text.count("repair.sh") == 1
    assert "fix: the same as the first for cause 1\n" in text


def test_the_terminal_prints_shared_code_once():
    text = folder_report(*(finding(name, name, "cd a\ncd b\nrepair.sh") for name in "ab")).to_text()
    assert text.count("repair.sh") == 1
    assert "mend b (the code is above)" in text


@pytest.mark.parametrize("form", FORMS[:3])
def test_details_are_listed_as_text(form):
    text = getattr(folder_report(details=[("Artifacts", "compiled for", "SDK 9.2 <b>")]), form)()
    assert re.search(r"Artifacts.*compiled for.*SDK 9\.2", text, re.DOTALL)
    assert ("9.2 <b>" in text) == (form == "to_text")


def test_the_terminal_counts_the_details_that_it_leaves_out():
    report = folder_report(details=[("Tensors", f"input {n}", "float") for n in range(30)])
    assert "(20 more with -v)" in report.to_text()
    assert "input 29: float" in report.to_text(verbose=True)


def test_events_gain_a_last_column_only_when_one_has_a_location():
    from_log = events_of(HEALTHY)[:1]
    both = [[*from_log, observation("node", "info", "=head/Resize", "on Arm")]]
    assert list(events_frame([from_log]).columns) == RELEASED_COLUMNS
    assert events_csv(event_rows([from_log])).splitlines()[0] == ",".join(RELEASED_COLUMNS)
    assert list(events_frame(both).columns) == [*RELEASED_COLUMNS, "location"]
    assert events_csv(event_rows(both)).endswith(",on Arm,'=head/Resize\n")
    assert [json.loads(row)["location"] for row in events_jsonl(event_rows(both)).splitlines()] == [
        None,
        "=head/Resize",
    ]
    assert "=head/Resize" in events_page(event_rows(both)).plain()


@pytest.mark.parametrize(
    "report", [model_report(chain(9, 4)), folder_report(finding("a", "net.bin"), details=[("a", "b", "c")])]
)
def test_the_schema_describes_every_key_and_the_saved_report_renders_alike(report, tmp_path):
    text = (ROOT / "src/tidldiag/schemas/report.schema.json").read_text()
    jsonschema.validate(
        report.to_dict(), json.loads(text.replace('"properties"', '"additionalProperties": false, "properties"'))
    )
    assert tidldiag.load_report(write(tmp_path, "r.json", report.to_json())).to_html() == report.to_html()


def test_parallel_nodes_on_arm_share_a_block_and_a_bypass_has_its_own_line():
    nodes = [
        PlacedNode("Conv", "a", 0),
        PlacedNode("Resize", "b", None, (0,)),
        PlacedNode("Resize", "c", None, (0,)),
        PlacedNode("Concat", "d", 1, (0, 1, 2)),
    ]
    blocks = partition_view(model_report(nodes).runs[0]).blocks
    assert [(block.title, len(block.nodes), block.fed_by) for block in blocks] == [
        ("Subgraph 0", 1, ""),
        ("Arm part 1", 2, "Subgraph 0"),
        ("Subgraph 1", 1, "Subgraph 0, Arm part 1"),
    ]
    assert (blocks[1].passing, blocks[2].joining) == ([0], [0, 1])


def test_one_node_on_arm_among_10000_is_drawn():
    view = partition_view(model_report(chain(10_000, 6000)).runs[0])
    assert [part.tone for part in view.band] == ["plain", "warn", "plain"]


def test_the_drawing_is_bounded_and_says_so():
    page = model_report(chain(10_000, 2)).to_html(redact=False)
    assert page.count('<div class="block') == 48
    assert "9,952 more parts with 9,952 nodes are left out" in page
    assert len(page) < 400_000


def test_a_partition_with_a_cycle_or_a_dangling_input_is_still_drawn():
    nodes = [PlacedNode("Conv", "a", 0, (1, 99)), PlacedNode("Resize", "b", None, (0, -1))]
    assert model_report(nodes).to_html().count('<div class="block') == 2
