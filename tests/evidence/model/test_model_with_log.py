"""A log and a model as one incident. The logs are constructed."""

import pytest
from onnx_models import chain, layer_norm, pool_between_convs, saved, sum_of_inputs

import tidldiag

ABORT = "[libprotobuf FATAL repeated_ptr_field.h:271] CHECK failed: (index) < (current_size_):\nAborted (core dumped)\n"
RANK = (
    "[ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReorderInput node. "
    "Name:'ReorderInput' Status Message: nchwc_ops.cc:17 X_rank == 4 was false.\n"
)


def header(opset=17):
    return f"| TIDL Tools Version | 11_02_04_00 |\n| Model Opset Version | {opset} |\n=== [Parsing Started] ===\n"


def counts(offloaded, total, subgraphs=1):
    return (
        f"Final number of subgraphs created are : {subgraphs}, - Offloaded Nodes - {offloaded}, Total Nodes - {total}\n"
    )


@pytest.fixture
def diagnose(tmp_path):
    def run(log, model):
        (tmp_path / "run.log").write_text(log)
        return tidldiag.diagnose_file(tmp_path / "run.log", saved(model, tmp_path))

    return run


def rules(report):
    return [finding.rule for finding in report.findings]


def test_the_model_settles_a_bare_abort(diagnose):
    report = diagnose(header() + counts(40, 40) + ABORT, sum_of_inputs(40))
    assert len(report.findings) == 1
    assert "at most 32 inputs" in report.top.title
    assert [cause.confidence for cause in report.top.causes] == ["certain"]
    assert "max_num_subgraph_nodes" in report.top.causes[0].fixes[0].snippet


def test_the_model_excludes_what_it_does_not_show(diagnose):
    report = diagnose(header() + counts(2, 2) + ABORT, chain("Relu", "Tanh"))
    assert not any("32" in cause.summary for cause in report.top.causes)


def test_the_node_at_the_boundary_is_named_with_its_reason(diagnose):
    report = diagnose(RANK, pool_between_convs())
    assert report.top.rule == "six-d-tensor-reaches-arm"
    assert "MaxPool node `pool`" in report.top.title
    assert any("kernel is 5x5" in reason for reason in report.top.causes[0].because)


@pytest.mark.parametrize(("name", "is_of_model"), [("pool", True), ("pool_nchwc", True), ("MaxPool_72", False)])
def test_no_node_is_guessed_when_the_log_names_one_that_the_model_lacks(diagnose, name, is_of_model):
    log = RANK.replace("ReorderInput node", "MaxPool node").replace("'ReorderInput'", f"'{name}'")
    report = diagnose(
        log.replace("nchwc_ops.cc:17 X_rank == 4 was false", "Unsupported pooling size"), pool_between_convs()
    )
    assert ("`pool`" in report.top.title) == is_of_model
    assert ("model-does-not-match-log" in rules(report)) != is_of_model


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (header(opset=11), "opset 11"),
        (header() + counts(3, 3), "3 nodes"),
        (header() + "| Node | Node Name | Reason |\n| Selu | other | Layer type not supported by TIDL |\n", "`other`"),
    ],
)
def test_another_model_is_pointed_out_and_not_used(diagnose, log, says):
    report = diagnose(log + ABORT, sum_of_inputs(40))
    assert says in next(finding.title for finding in report.findings if finding.rule == "model-does-not-match-log")
    assert "32 inputs" not in report.top.title
    assert report.runs[0].partition == ()


def test_the_observed_partition_overrides_the_predicted_one(diagnose):
    report = diagnose(header() + counts(3, 3), pool_between_convs())
    assert (report.runs[0].offload.basis, report.runs[0].offload.offloaded) == ("observed", 3)
    assert "prediction-differs-from-log" in rules(report)
    assert "predicted-on-arm" not in rules(report)


def test_a_confirmed_prediction_gives_the_reasons_that_the_log_lacks(diagnose):
    report = diagnose(header() + counts(2, 3, subgraphs=2), pool_between_convs())
    assert "predicted-on-arm" in rules(report)
    assert [node.subgraph for node in report.runs[0].partition] == [0, None, 1]


def test_a_crash_that_the_log_got_past_is_not_predicted(diagnose):
    assert "predicted-layernorm-crash" in rules(diagnose(header(18), layer_norm(18)))
    assert "predicted-layernorm-crash" not in rules(diagnose(header(18) + counts(8, 8), layer_norm(18)))


def test_the_logs_options_are_used(diagnose):
    report = diagnose("tidl_denylist_layer_type = Tanh\n" + header(), chain("Relu", "Tanh", "Relu"))
    assert [node.op for node in report.runs[0].offload.on_arm] == ["Tanh"]


@pytest.mark.parametrize("echo", ["num_tidl_subgraphs = 20", "tidl_denylist = Relu\ntidl_allowlist_layer_name = y"])
def test_options_that_tidl_refuses_do_not_stop_the_diagnosis_of_their_log(diagnose, echo):
    report = diagnose(f"{echo}\n{header()}{ABORT}", chain("Relu"))
    assert report.verdict == "failed"
    assert any("the log's options are not valid" in notice for notice in report.notices)


def test_the_logs_count_of_nodes_shows_that_the_optimization_was_off(diagnose):
    report = diagnose(header() + counts(2, 3, subgraphs=2), chain("Relu", "Identity", "Tanh"))
    assert [node.op for node in report.runs[0].partition] == ["Relu", "Identity", "Tanh"]


def test_a_log_that_names_no_node_leaves_the_predicted_reasons_in_the_picture(diagnose):
    report = diagnose(counts(2, 3, subgraphs=2), pool_between_convs())
    assert report.runs[0].offload.basis == "observed"
    assert "the kernel is 5x5 with stride 1" in report.to_html().partition('id="partition"')[2]


def test_a_reason_is_kept_while_the_log_has_room_for_it_on_arm(diagnose):
    assert "predicted-on-arm" in rules(diagnose(counts(1, 3), pool_between_convs()))
    assert "predicted-on-arm" not in rules(diagnose(counts(3, 3), pool_between_convs()))


def test_one_reason_is_counted_once_whatever_the_layers_numbers(diagnose):
    refusals = "".join(
        f"| Selu | n{n} | Layer {n} - op type Selu, Layer type not supported by TIDL |\n" for n in (1, 3, 5)
    )
    log = header() + counts(4, 7, subgraphs=4) + "| Node | Node Name | Reason |\n" + refusals
    page = diagnose(log, chain(*["Tanh", "Selu"] * 3, "Tanh")).to_html()
    picture = page.partition('id="partition"')[2].partition("</section>")[0]
    assert "Layer type not supported by TIDL" in picture
    assert "Layer 3" not in picture


@pytest.mark.parametrize("log", [header(), header() + counts(900, 900, subgraphs=2)], ids=["predicted", "observed"])
def test_a_cut_at_the_most_nodes_has_its_reason(diagnose, log):
    report = diagnose(log, chain(*["Tanh"] * 900))
    assert "predicted-subgraph-full" in rules(report)
    assert "at most 864 nodes" in report.to_html().partition('id="partition"')[2]
