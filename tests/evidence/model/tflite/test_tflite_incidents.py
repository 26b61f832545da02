"""A TFLite model beside a log, settings and other inputs. The logs are constructed."""

import json
import zipfile

import pytest
from artifact_folders import descriptor, network, write_folder
from tflite_models import Model, mixed_network, with_node

import tidldiag

START = "| TIDL Tools Version | 11_02_04_00 |\n=== [Parsing Started] ===\n"
COMPILED = "=== [Optimization for subgraph_3 started] ===\n=== Subgraph Compiled Successfully ===\n"
CRASH = "Segmentation fault (core dumped)\n"


def table(offloaded, on_arm, runs):
    return f"Total Nodes = {offloaded + on_arm}\n| C7x | {offloaded} | {runs} |\n| CPU | {on_arm} | x |\n"


@pytest.fixture
def diagnose(tmp_path):
    def run(log, model):
        (tmp_path / "run.log").write_text(log)
        return tidldiag.diagnose_file(tmp_path / "run.log", model.save(tmp_path / "net.tflite"))

    return run


def rules(report):
    return [finding.rule for finding in report.findings]


def test_a_model_alone_has_the_keys_of_an_onnx_models_report(tmp_path):
    report = tidldiag.diagnose_file(mixed_network().save(tmp_path / "net.tflite"))
    offload = report.to_dict()["runs"][0]["offload"]
    assert (report.verdict, offload["subgraphs"], offload["basis"]) == ("ok", 2, "predicted")
    assert [(node["op"], node["node"]) for node in offload["on_arm"]] == [("HARD_SWISH", "act")]
    assert "<svg" in report.to_html()


def test_the_tables_count_of_runs_confirms_the_prediction(diagnose):
    model = with_node(lambda m, x: [m.op(op, x) for op in ("RELU", "EXP", "TANH")])
    report = diagnose(START + table(2, 1, 2), model)
    assert "prediction-differs-from-log" not in rules(report)
    assert "prediction-differs-from-log" in rules(diagnose(START + table(3, 0, 1), model))


def test_the_model_names_the_cause_of_a_bare_crash(diagnose):
    model = with_node(lambda m, x: m.conv(x, weights=m.op("DEQUANTIZE", m.weights(8, 3, 3, 8, dtype="float16"))))
    report = diagnose(START + CRASH, model)
    assert rules(report) == ["tflite-compile-fails-on-known-form"]
    assert "converter.optimizations = []" in report.top.causes[0].fixes[0].snippet


def test_the_model_names_the_concatenation_behind_a_false_lack_of_memory(diagnose):
    model = with_node(lambda m, x: m.op("CONCATENATION", m.reshape(x, 1, -1, 8), name="boxes"))
    refusal = "[TIDL Import]  WARNING: Concat requires 4D input tensors - only 3 dims are present, ignore if so\n"
    wrong_row = "| Node | Node Name | Reason |\n| RESHAPE | t2 | only stride 1 slice is supported |\n"
    report = diagnose(START + refusal + table(1, 1, 1) + wrong_row + "MemoryError: std::bad_alloc\n", model)
    assert [rule for rule in rules(report) if "on-arm" not in rule] == ["tflite-refused-concat-crashes"]
    assert [node.node for node in report.runs[0].offload.on_arm] == ["boxes"]
    assert "'boxes'" in report.top.causes[0].fixes[0].snippet


def test_a_finished_compile_overrides_a_predicted_failure(diagnose):
    closing = " Final number of subgraphs:1 , 1 nodes delegated to accelerator\n"
    report = diagnose(START + table(1, 0, 1) + COMPILED + closing, with_node(lambda m, x: m.transpose(x, 0, 2, 1, 3)))
    assert (report.verdict, rules(report)) == ("ok", [])


def test_a_log_of_onnx_runtime_is_still_diagnosed_and_no_step_takes_the_tflite_file(tmp_path):
    log = "sample_logs/six-d-tensor-reaches-arm.log"
    report = tidldiag.diagnose_file(log, mixed_network().save(tmp_path / "net.tflite"))
    assert report.top.rule == "six-d-tensor-reaches-arm"
    assert not any("net.tflite" in (fix.snippet or "") for cause in report.top.causes for fix in cause.fixes)


def test_an_archive_holds_the_model_and_its_options(tmp_path):
    with zipfile.ZipFile(tmp_path / "case.zip", "w") as archive:
        archive.writestr("net.tflite", mixed_network().to_bytes())
        archive.writestr("options.json", json.dumps({"tensor_bits": 8, "deny_list:layer_name": "scores"}))
    on_arm = tidldiag.diagnose_file(tmp_path / "case.zip").runs[0].offload.on_arm
    assert [node.node for node in on_arm] == ["act", "scores"]


@pytest.mark.parametrize(
    ("side", "name", "fits"), [(8, "features", True), (16, "features", False), (8, "other", False)]
)
def test_artifacts_are_held_against_the_model(tmp_path, side, name, fits):
    model = Model((1, side, side, 3), name="image")
    model.op("EXP", model.conv(model.x, channels=4, name=name), name="last" if name == "features" else "end")
    graph = (
        "2\n0 features CONV_2D outputAdjNodes 1 1 inputAdjNodes 0 image diagInfo\n"
        "1 last EXP outputAdjNodes 0 last inputAdjNodes 1 0 diagInfo [PARSER] UNSUPPORTED: Layer type not supported by "
        "TIDL --- Tflite layer type --- 47  layer output name--- last -- [core.cpp, 12]\n"
    )
    files = {"allowedNode.txt": "1\n1\n0\n", "3_tidl_net.bin": network(), "3_tidl_io_1.bin": descriptor()}
    folder = write_folder(tmp_path / "artifacts", files | {"tempDir/graphvizInfo.txt": graph})
    report = tidldiag.diagnose_file(folder, model.save(tmp_path / "net.tflite"))
    assert (report.verdict == "ok") == fits
    assert "onnxrtMetaData" not in report.to_text()
    assert report.runs[0].offload.on_arm[0].reason == "Layer type not supported by TIDL"
