"""What a report says of a model that is given alone."""

import json

import numpy as np
import onnx
import pytest
from onnx_models import UNOPTIMIZED, chain, layer_norm, model_of, pool_between_convs, saved, sum_of_inputs

import tidldiag

CONVERTING = {"advanced_options:add_data_convert_ops": 3}  # As TI's examples do. Without it, a final Relu gets a note.


@pytest.fixture
def diagnose(tmp_path):
    def run(model, options=(), **facts):
        return tidldiag.diagnose_file(saved(model, tmp_path), options=UNOPTIMIZED | CONVERTING | dict(options), **facts)

    return run


def test_the_command_gives_the_partition_the_limit_and_the_value(tmp_path, cli):
    path = saved(pool_between_convs(), tmp_path)
    run = json.loads(cli(path, "--format", "json").stdout)["runs"][0]
    assert [run["offload"][key] for key in ("offloaded", "total", "subgraphs", "basis")] == [2, 3, 2, "predicted"]
    assert run["offload"]["on_arm"][0]["reason"].startswith("the kernel is 5x5 with stride 1, but TIDL supports only")
    assert [(node["subgraph"], node["inputs"]) for node in run["partition"]] == [(0, []), (None, [0]), (1, [1])]
    text = " ".join(cli(path).stdout.split())
    assert "MaxPool `pool` will stay on Arm in the middle of the model (predicted): the kernel is 5x5" in text
    assert text.startswith("ok: no fault was found in the model; this is a prediction")
    assert "cannot show that the model will compile" in text


def test_one_node_that_cuts_the_backbone_outranks_thirty_at_the_end(diagnose):
    tail = " ".join(f"t{n + 1} = Selu(t{n})" for n in range(30))
    body = f"first = Softsign(x) a = Conv(first, w) cut = Softplus(a) t0 = Conv(cut, w) {tail}"
    report = diagnose(model_of(body, "float[1,512,2,2] x", "float[1,512,2,2] t30", w=(512, 512, 1, 1)))
    assert [finding.subjects for finding in report.findings] == [("Softplus",), ("Softsign", "Selu")]
    assert report.top.severity == "warning"  # Under a quarter of the nodes are offloaded.


def test_a_model_with_many_reasons_has_few_findings_and_loses_none(diagnose):
    ops = ["Softplus", "Selu", "Dropout", "Identity", "Softmax<axis=1>", "Cast<to=1>", "Mean", "Max"]
    report = diagnose(chain("Relu", *(op for refused in ops for op in (refused, "Relu"))))
    assert [finding.rule for finding in report.findings] == ["predicted-on-arm"] * 5 + ["predicted-lesser-on-arm"]
    assert all("What to do:" in line.text for line in report.findings[-1].evidence)
    assert len(report.runs[0].offload.on_arm) == len(ops)


def test_the_count_of_nodes_is_explained_where_the_optimizations_change_it(tmp_path):
    text = " ".join(tidldiag.diagnose_file(saved(chain("Relu", "Identity", "Tanh"), tmp_path)).to_text().split())
    assert "3 nodes (2 after ONNX Runtime's optimizations" in text


def test_another_release_is_worded_as_less_sure(diagnose):
    checked, other = (diagnose(pool_between_convs(), sdk=sdk) for sdk in ("11_02_04_00", "9.2"))
    assert (checked.top.causes[0].confidence, other.top.causes[0].confidence) == ("certain", "likely")
    assert ("will stay" in checked.top.title, "will probably stay" in other.top.title) == (True, True)
    assert "less sure" in other.notices[0]
    assert "less sure" not in checked.notices[0]


def test_a_soc_without_a_c7x_gets_no_prediction(diagnose):
    report = diagnose(chain("Relu"), soc="am62")
    assert (report.verdict, report.runs[0].offload) == ("unknown", None)


def test_a_limit_of_some_socs_is_pointed_out_until_the_soc_is_given(diagnose):
    model = model_of("y = Conv<strides=[3,3]>(x, w)", "float[1,4,9,9] x", "float[1,4,3,3] y", w=(4, 4, 3, 3))
    assert "`y` is predicted on the C7x, but would stay on Arm on AM62A" in diagnose(model).notices[1]
    assert len(diagnose(model, soc="am68a").notices) == 1


def long_name():
    model = chain("Relu", "Relu")
    model.graph.node[0].output[0] = model.graph.node[1].input[0] = model.graph.value_info[0].name = "t" * 513
    return model


def versioned(ir=8, opset=17):
    model = chain("Relu")
    model.ir_version, model.opset_import[0].version = ir, opset
    return model


def concat_of(count):
    return model_of(
        f"a = Relu(x) y = Concat<axis=1>({', '.join('a' * count)})", "float[1,1,2,2] x", f"float[1,{count},2,2] y"
    )


QDQ = model_of("q = QuantizeLinear(x, s) y = DequantizeLinear(q, s)", s=0.1)
PAIR = "float[1,2,8,8] a, float[1,2,8,8] b"
FATAL = {
    "predicted-too-many-tensors": (sum_of_inputs(33), sum_of_inputs(32)),
    "predicted-layernorm-crash": (layer_norm(18), layer_norm(17)),
    "predicted-concat-crash": (
        model_of("y = Concat<axis=1>(a, b)", PAIR),
        model_of("c = Concat<axis=1>(a, b) y = Relu(c)", PAIR),
    ),
    "predicted-tensor-type-refused": (
        model_of("y = Relu(x)", "float16[1,4] x", "float16[1,4] y"),
        model_of("y = Cast<to=1>(x) z = Relu(y)", "uint8[1,4] x", "float[1,4] z"),
    ),
    "predicted-wide-node": (concat_of(25), concat_of(24)),
    "predicted-name-too-long": (long_name(), chain("Relu", "Relu")),
    "predicted-model-too-new": (versioned(opset=24), versioned(ir=9, opset=19)),
    "predicted-shapes-missing": (model_of("y = Relu(x)", "float[N,4] x", "float[N,4] y"), chain("Relu")),
    "predicted-qdq-without-option": (QDQ, chain("Relu")),
}


@pytest.mark.parametrize("rule", FATAL)
def test_what_stops_a_compile_is_an_error_and_its_near_miss_is_not(diagnose, rule):
    broken, sound = map(diagnose, FATAL[rule])
    assert (broken.verdict, broken.top.rule) == ("failed", rule)
    assert (sound.verdict, sound.findings) == ("ok", ())


def test_a_deny_list_does_not_prevent_the_abort_on_a_lone_concat(diagnose):
    report = diagnose(FATAL["predicted-concat-crash"][0], {"deny_list:layer_type": "Concat"})
    assert "predicted-concat-crash" in [finding.rule for finding in report.findings]


def test_calibration_reads_fewer_types_than_a_subgraph_may_give(diagnose):
    reads = model_of("y = Cast<to=1>(x) z = Relu(y)", "int8[1,4] x", "float[1,4] z")
    gives = model_of("y = Relu(x) z = Cast<to=3>(y)", "float[1,4] x", "int8[1,4] z")
    assert "`x` is int8, but an input" in diagnose(reads).top.title
    assert diagnose(gives).verdict == diagnose(reads, {"deny_list:layer_type": "Cast"}).verdict == "ok"


def test_the_advised_options_cure_the_prediction(diagnose):
    options = {}
    for model in (sum_of_inputs(70), QDQ):
        exec(diagnose(model).top.causes[0].fixes[0].snippet, {"options": options})
        assert diagnose(model, options).verdict == "ok"


@pytest.mark.parametrize("model", [long_name(), versioned(ir=12), model_of("a = Relu(x) y = Relu(a)", infer=False)])
def test_the_advised_script_cures_the_model(diagnose, tmp_path, monkeypatch, model):
    monkeypatch.chdir(tmp_path)
    exec(next(fix.snippet for fix in diagnose(model).top.causes[0].fixes if fix.language == "python"), {})
    assert diagnose(onnx.load("model_fixed.onnx")).findings == ()


def test_a_version_that_only_the_later_tools_of_a_line_load_is_a_warning(diagnose):
    verdicts = [diagnose(versioned(ir=10), sdk=sdk).verdict for sdk in ("11_02_04_00", "11.2", "11.2.1")]
    assert verdicts == ["failed", "degraded", "ok"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"deny_list:layer_type": "tanh"}, "write `Tanh`"),
        ({"deny_list:layer_name": "Tanh"}, "wrong list"),
        ({"deny_list:layer_name": "root"}, "part of a layer normalization"),
    ],
)
def test_a_list_entry_without_effect_is_pointed_out(diagnose, options, says):
    finding = diagnose(layer_norm(17), options).top
    assert finding.rule == "list-entry-has-no-effect"
    assert says in f"{finding.causes[0].summary} {finding.causes[0].fixes[0].action}"


def test_a_limit_of_no_subgraphs_is_not_blamed_on_a_node(diagnose):
    report = diagnose(pool_between_convs(), {"max_num_subgraphs": 0})
    assert [finding.rule for finding in report.findings if finding.severity == "error"] == ["predicted-subgraph-limit"]


def test_a_model_that_leaves_no_node_is_not_ok(diagnose):
    assert diagnose(model_of("y = Constant<value=float[1]{1.0}>()", outputs="float[1] y")).verdict == "unknown"


def test_a_branch_that_reads_an_offloaded_tensor_is_in_the_middle(diagnose):
    branch = "branch () => (float[1,4,8,8] inner) {inner = Tanh(a)}"
    body = f"a = Relu(x) b = If<then_branch={branch}, else_branch={branch}>(c) y = Relu(b)"
    assert "in the middle" in diagnose(model_of(body, "float[1,4,8,8] x, bool[1] c")).top.title


def test_a_sequence_is_not_taken_for_a_missing_shape(diagnose):
    report = diagnose(model_of("a = Relu(x) s = SequenceConstruct(a, a) b = SequenceAt(s, i) y = Relu(b)", i=0))
    assert [finding.subjects for finding in report.findings] == [("SequenceConstruct", "SequenceAt")]
    assert "the operator SequenceAt is not supported" in report.top.title


def test_a_snippet_reads_the_users_file_and_never_writes_it(tmp_path):
    path = saved(pool_between_convs(), tmp_path, "model_fixed.onnx")
    fixes = tidldiag.diagnose_file(path, options=UNOPTIMIZED).top.causes[0].fixes
    assert (
        fixes[0].snippet
        == f"tidldiag fix {path} -o model_fixed_fixed.onnx --option graph_optimization_level=ORT_DISABLE_ALL"
    )
    assert f"'{path}', 'model_fixed_fixed.onnx'" in fixes[-1].snippet


def test_names_stay_text_and_no_weight_is_shown(diagnose):
    model = model_of("a = Mul(x, w) b = Selu(a) y = Relu(b)", w=np.full((4, 1, 1), 0.987654, np.float32))
    model.graph.node[1].name = "<script>{{ 7 * 7 }}\x1b[2J\n"
    report = diagnose(model)
    assert "<script>{{ 7 * 7 }}" in report.top.title
    assert "<script>{{" not in report.to_html()
    for page in (report.to_html(), report.to_markdown(), report.to_json()):
        assert "\x1b" not in page
        assert "0.98765" not in page


def test_a_file_saved_with_the_extended_optimizations_gets_one_finding_that_says_so(tmp_path, diagnose):
    runtime = pytest.importorskip("onnxruntime")
    settings = runtime.SessionOptions()
    settings.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    settings.optimized_model_filepath = str(tmp_path / "saved.onnx")
    model = model_of("a = Conv(x, w) b = Relu(a) c = Conv(b, w) d = Relu(c) y = Tanh(d)", w=(4, 4, 1, 1))
    runtime.InferenceSession(model.SerializeToString(), settings, providers=["CPUExecutionProvider"])
    report = diagnose(onnx.load(tmp_path / "saved.onnx"))
    assert [(finding.rule, finding.severity) for finding in report.findings] == [
        ("predicted-saved-optimized", "warning")
    ]
    assert "FusedConv (2)" in report.top.title


def test_a_cut_at_the_limit_of_nodes_has_a_reason(diagnose):
    report = diagnose(chain(*["Tanh"] * 6), {"advanced_options:max_num_subgraph_nodes": 4})
    assert report.top.title == "TIDL will start a new subgraph at `n4` (predicted): one subgraph holds at most 4 nodes"
    assert "a new subgraph starts here, because one subgraph holds at most 4 nodes" in report.to_html()


def test_a_limit_and_the_value_that_breaks_it_are_each_said_once(diagnose):
    text = " ".join(diagnose(pool_between_convs()).to_text().split())
    assert (text.count("the kernel is 5x5"), text.count("TIDL supports only the MaxPool kernels")) == (1, 1)
