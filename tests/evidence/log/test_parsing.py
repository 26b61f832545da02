import pytest
from logs import events_of

import tidldiag
from tidldiag.evidence.log.line_parser import LineParser
from tidldiag.knowledge.packs import load_knowledge


def parsed(line):
    """The events with the grammar's own fields, before the run's context adds any."""
    grammar = load_knowledge().grammar
    return LineParser(grammar).events(line, grammar.router.triggers_for(line.encode()))


ALG_ALLOC = "Calling ialg.algAlloc failed with status = -1113"
ORT = "Non-zero status code returned while running Slice node. Name:'a/b c' Status Message: "


@pytest.mark.parametrize(
    ("line", "kind", "fields"),
    [
        (
            " 0.25s:  VX_ZONE_ERROR:[tivxAlgiVisionCreate:344] Calling ialg.algAlloc failed with status = -1113",
            "alg_alloc_failed",
            {"function": "tivxAlgiVisionCreate", "source_line": 344, "status": -1113, "message": ALG_ALLOC},
        ),
        (
            "  9.000100 s:  VX_ZONE_ERROR: [ TIDL subgraph lanes ] Graph verify failed",
            "graph_verify_failed",
            {"object": "TIDL subgraph lanes", "message": "Graph verify failed"},
        ),
        (
            "[C7x_2 ]      9.000100 s:  VX_ZONE_ERROR: [frob:7] gizmo jammed !!!",
            "vx_error",
            {"core": "C7x_2", "function": "frob", "source_line": 7, "message": "gizmo jammed"},
        ),
        (
            f"  what():  {ORT}gizmo jammed",
            "ort_node_failed",
            {"op": "Slice", "node": "a/b c", "message": "gizmo jammed"},
        ),
        ("[TIDL Import] [PARSER] ERROR: gizmo jammed -- [core.cpp, 12]", "import_error", {"message": "gizmo jammed"}),
        ("**          9 WARNINGS          2 ERRORS          **", "model_check", {"warnings": 9, "errors": 2}),
        ("tidl_denylist_layer_name     = a, b", "option", {"name": "tidl_denylist_layer_name", "value": "a, b"}),
    ],
)
def test_a_line_becomes_one_typed_event(line, kind, fields):
    (event,) = parsed(line)
    assert (event.kind, event.fields) == (kind, fields)


def test_nested_exceptions_are_one_event_and_two_wordings_are_two():
    (event,) = parsed("DLRError: TVMError: gizmo jammed")
    assert event.fields == {"exception": "TVMError", "message": "gizmo jammed"}
    assert [event.count for event in events_of("schedule graph failed\nwait graph failed\nwait graph failed")] == [1, 2]


def test_a_pc_does_not_pad_its_microseconds():
    (event,) = events_of(" 3.25s:  VX_ZONE_ERROR:[f:1] Graph verify failed")
    assert (event.clock, event.clock_host) == (3.000025, "pc")


def test_a_cut_line_keeps_its_kind():
    assert [event.kind for event in events_of("Calling ialg.algAlloc failed with sta")] == ["alg_alloc_failed"]


def test_an_option_cut_inside_its_name_is_left_out():
    assert tidldiag.diagnose("tidl_calibration_options:num_frames_calibr").runs[0].options == {}


def test_an_unknown_error_is_not_swallowed_by_a_later_message_on_its_line():
    kinds = [event.kind for event in events_of("1.000001 s: VX_ZONE_ERROR:[f:1] gizmo jammed MEM: Deinit ... !!!")]
    assert kinds == ["vx_error", "vx_stopped"]


@pytest.mark.parametrize("prefix", ["", "[C7x_1 ]    12.000001 s: ", "job-1  | 10:00:01,123 "])
def test_tables_are_read_by_their_headings(prefix):
    lines = ["MemRecNum, Space, Alignment, Size(KBytes), Attribute", "3, L3/MSMC , 128, 56.50, Scratch", "other output"]
    lines += ["4, DDR Cacheable, 128, 1.00, Persistent", "Layer, LayerType, Layer Cycles, x,", "2, 1, 900, 0,"]
    (run,) = tidldiag.diagnose("".join(f"{prefix}{line}\n" for line in lines)).runs
    assert [(r.record, r.space, r.attribute, r.size_kb) for r in run.memory_records] == [
        (3, "L3/MSMC", "Scratch", 56.5),
        (4, "DDR Cacheable", "Persistent", 1.0),
    ]
    assert [(layer.layer, layer.type, layer.cycles) for layer in run.layers] == [(2, "Convolution", 900)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Is it out of memory, or a segmentation fault?",
        "I no longer see TIVX_CMD_NODE_CREATE failed after the update.",
        "If the log says Graph verify failed, then the artifacts are probably stale.",
        '"Unsupported pooling size." is what the other thread was about',
        "Segmentation fault is what we got last week",
        "The error TIVX_CMD_NODE_CREATE failed for node TIDLNode is usually caused by memory.",
        'No more "Calling ialg.algAlloc failed with status = -1110" after the update.',
        "Note: Unsupported pooling size. was fixed in 9.2",
        "Last week this gave Segmentation fault (core dumped) but it works now.",
        "+ grep -c 'TIDL_RT_OVX: ERROR: Verify OpenVX graph failed' run.log",
        "TIDL compilation error on TDA4VM",
        "I don't get `Calling ialg.algAlloc failed with status = -1110` with the small model.",
        "If you see `Calling ialg.algAlloc failed with status = -1110`, check the memory.",
        "We got `Calling ialg.algAlloc failed with status = -1110` on Monday, but it works today.",
    ],
)
def test_prose_about_an_error_is_not_an_event(sentence):
    report = tidldiag.diagnose(sentence)
    assert (report.verdict, report.findings, report.unrecognized) == ("unknown", (), ())


@pytest.mark.parametrize(
    "sentence",
    [
        "When I compile it I get this: {}",
        "After the update I see `{}` on the console and nothing works",
        'My compile fails with the error "{}", what is that?',
    ],
)
def test_a_message_that_prose_introduces_is_an_event(sentence):
    report = tidldiag.diagnose(sentence.format("Calling ialg.algAlloc failed with status = -1110"))
    assert report.top.rule == "algalloc-status-1110"


@pytest.mark.parametrize("line", ["12 passed, 0 failed", "dataIdErrorCount: 0", "| Frame | Error Count |", "errors: 0"])
def test_counts_of_no_errors_are_not_errors(line):
    assert tidldiag.diagnose(line).unrecognized == ()
