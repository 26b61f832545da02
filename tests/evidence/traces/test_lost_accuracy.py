"""Each cause of lost accuracy is found at its tensor, and gets its cure."""

import json

import jsonschema
import numpy as np
import pytest
from onnx import numpy_helper
from traced_runs import SIDE, UNKNOWN_LAYOUT, Net, diagnose, picture, plain_model, write_run

import tidldiag
from tidldiag.knowledge.resources import PACKAGE

UNEQUAL = [100, 100, 1, 1, 1, 1, 1, 1]
LIST = "options[\"advanced_options:output_feature_16bit_names_list\"] = '{}'"


def diagnosed(folder, model, **settings):
    return diagnose(*write_run(folder, model, **settings))


def first_fix(report):
    return report.top.causes[0].fixes[0]


@pytest.fixture(scope="module")
def unequal(tmp_path_factory):
    return tidldiag.diagnose_file(*write_run(tmp_path_factory.mktemp("unequal"), plain_model(gains=UNEQUAL)))


def test_a_healthy_run_is_ok_and_says_what_the_thresholds_rest_on(tmp_path):
    report = diagnosed(tmp_path, plain_model())
    accuracy = report.runs[0].accuracy
    assert (report.verdict, accuracy.first_bad, accuracy.output) == ("ok", None, "features")
    assert accuracy.output_sqnr_db > 25
    assert any("thresholds" in notice for notice in report.notices)


def test_unequal_channels_are_blamed_on_their_tensor_and_not_on_its_reader(unequal):
    accuracy = unequal.runs[0].accuracy
    layers = {layer.tensor: layer for layer in accuracy.layers}
    assert layers["b_relu_out"].sqnr_db > 20 > layers["c_relu_out"].sqnr_db
    assert (unequal.verdict, accuracy.first_bad) == ("degraded", "b_relu_out")
    assert first_fix(unequal).snippet == LIST.format("b_relu_out")


def test_every_format_shows_the_result(unequal, tmp_path):
    jsonschema.validate(unequal.to_dict(), json.loads((PACKAGE / "schemas/report.schema.json").read_bytes()))
    (tmp_path / "report.json").write_text(unequal.to_json())
    assert tidldiag.load_report(tmp_path / "report.json").runs[0].accuracy == unequal.runs[0].accuracy
    assert "accuracy: `features` has a signal-to-noise ratio of" in unequal.to_text()
    assert "**Accuracy:** `features` has" in unequal.to_markdown()
    page = unequal.to_html()
    assert "blamed: <code>b_relu_out</code>" in page and "Ranges of the channels" in page
    frame = unequal.accuracy_frame()
    assert list(frame[frame.is_blamed].op) == ["Conv+Relu"] and len(frame) == 5
    assert list(tidldiag.diagnose("").accuracy_frame().dtypes) == list(frame.dtypes)


@pytest.mark.parametrize(
    "settings", [{"floats": False}, {"version": UNKNOWN_LAYOUT}, {"split_at": "a_relu_out"}], ids=str
)
def test_other_forms_of_the_same_run_give_the_same_answer(tmp_path, unequal, settings):
    accuracy = diagnosed(tmp_path, plain_model(gains=UNEQUAL), **settings).runs[0].accuracy
    assert (accuracy.first_bad, accuracy.output_sqnr_db) == ("b_relu_out", unequal.runs[0].accuracy.output_sqnr_db)


def test_large_outputs_do_not_hide_the_error_of_small_ones(tmp_path):
    report = diagnosed(tmp_path, Net().conv("a").head(gains=[200, 200, 1, 1]))
    accuracy = report.runs[0].accuracy
    assert accuracy.layers[-1].sqnr_db > 25
    assert (accuracy.output, accuracy.first_bad) == ("features[:, 2:4]", "features")
    assert "head" in report.top.causes[0].summary


def test_a_mean_over_a_picture_does_not_make_the_model_a_transformer(tmp_path):
    net = Net().conv("a", gains=[900, 900, 1, 1, 1, 1, 1, 1]).add("ReduceMean", "mean", axes=[2])
    report = diagnosed(tmp_path, net.head(input_gains=[0, 0, 1, 1, 1, 1, 1, 1]))
    assert first_fix(report).snippet == LIST.format("a_relu_out")


def test_a_concat_of_unequal_tensors_is_blamed(tmp_path):
    net = Net().conv("a").conv("b", gains=150).add("Concat", "join", "a_relu_out", axis=1)
    net.channels = 16
    report = diagnosed(tmp_path, net.head(input_gains=[1 / 150] * 8 + [1] * 8))
    assert "merges tensors" in report.top.causes[0].summary
    assert first_fix(report).snippet == LIST.format("join_out")


@pytest.mark.parametrize(("factor", "fault"), [(0.15, "too narrow"), (100, "too wide")])
def test_wrong_calibration_is_blamed_on_the_input(tmp_path, factor, fault):
    report = diagnosed(tmp_path, plain_model(), calibration=picture() * factor)
    assert (report.runs[0].accuracy.first_bad, report.top.rule) == ("image", "accuracy-lost-to-calibration")
    assert report.top.title.endswith(fault)


@pytest.mark.parametrize(
    ("received", "told"),
    [
        (picture()[:, ::-1], "colour order is reversed"),
        (picture().transpose(0, 2, 3, 1).reshape(1, 3, SIDE, SIDE), "channels last"),
        (picture() / 2, "multiplied by 0.5"),
        (picture() + 1, "shifted by 1"),
        (picture(seed=2), "another image"),
    ],
    ids=["order", "layout", "scale", "mean", "image"],
)
def test_other_pre_processing_is_described(tmp_path, received, told):
    report = diagnosed(tmp_path, plain_model(), received=received)
    assert (report.top.rule, report.runs[0].accuracy.first_bad) == ("input-differs-from-given", "image")
    assert told in report.to_text()


def test_a_wrong_layer_goes_on_the_deny_list(tmp_path):
    def model(slope):
        return Net().conv("a", relu=False).add("LeakyRelu", "leak", alpha=slope).conv("b").head()

    report = diagnosed(tmp_path, model(0.1), computed_as=model(0.9))
    assert report.top.rule == "layer-computed-wrongly"
    assert first_fix(report).snippet.startswith("options[\"deny_list:layer_name\"] = 'leak'")


def test_a_known_wrong_form_becomes_the_cause_only_where_the_traces_show_it(tmp_path):
    def model(mode):
        settings = {"mode": "linear", "coordinate_transformation_mode": mode}
        return Net().conv("a", stride=2).add("Resize", "up", "", np.float32([1, 1, 2, 2]), **settings).head()

    wrong = diagnosed(tmp_path / "wrong", model("align_corners"), computed_as=model("half_pixel"))
    assert wrong.runs[0].accuracy.first_bad == "up_out"
    assert "align_corners" in wrong.top.causes[0].summary
    assert "predicted-wrong-result" not in [finding.rule for finding in wrong.findings]
    assert diagnosed(tmp_path / "right", model("align_corners")).verdict == "ok"


def test_a_known_wrong_form_is_a_warning_even_where_the_output_is_good(tmp_path):
    def model(mode):
        settings = {"mode": "linear", "coordinate_transformation_mode": mode}
        return Net().conv("a", 8, 1, stride=2).add("Resize", "up", "", np.float32([1, 1, 2, 2]), **settings).head()

    ramp = np.linspace(-1, 1, SIDE, dtype=np.float32) * np.ones((1, 3, SIDE, 1), np.float32)
    report = diagnosed(tmp_path, model("align_corners"), computed_as=model("half_pixel"), image=ramp)
    accuracy = report.runs[0].accuracy
    assert (report.verdict, accuracy.first_bad) == ("degraded", "up_out") and accuracy.output_sqnr_db > 20


def test_a_plain_fault_counts_although_the_output_is_fair(tmp_path):
    report = diagnosed(tmp_path, plain_model(gains=[26, 26, 1, 1, 1, 1, 1, 1]))
    accuracy = report.runs[0].accuracy
    assert 15 < accuracy.output_sqnr_db < accuracy.limit_db == 20
    assert (report.verdict, accuracy.first_bad) == ("degraded", "b_relu_out")


@pytest.mark.parametrize(
    ("calibration", "snippet"), [(64, 'options["accuracy_level"] = 1'), (7, LIST.format("b_out"))], ids=["0", "1"]
)
def test_wrong_biases_get_the_cure_for_the_accuracy_level(tmp_path, calibration, snippet):
    model, shifted = (Net().conv("a").conv("b", relu=False).head() for _ in range(2))
    shifted.graph.initializer.append(numpy_helper.from_array(np.float32([1, -1] * 4), "bias"))
    shifted.graph.node[2].input.append("bias")
    paths = write_run(tmp_path, model, computed_as=shifted)
    with (paths[1] / "subgraph_0_tidl_net.bin").open("r+b") as network:
        network.seek(36)
        network.write(bytes([calibration]))
    report = diagnose(*paths)
    assert (report.top.rule, first_fix(report).snippet) == ("accuracy-lost-to-biases", snippet)


def test_a_pooled_trace_is_not_trusted_beyond_its_first_value(tmp_path):
    paths = write_run(tmp_path, Net(side=1 + SIDE).conv("a").add("GlobalAveragePool", "pool").head())
    for file in paths[2].glob("*_0002_*"):
        file.write_bytes(file.read_bytes()[:1].ljust(file.stat().st_size, b"\xff"))
    accuracy = diagnose(*paths).runs[0].accuracy
    assert accuracy.output_sqnr_db > 25 and "pool_out" not in [layer.tensor for layer in accuracy.layers]


def test_a_deep_network_is_searched_with_few_replays(tmp_path):
    net = Net()
    for number in range(60):
        net.add("Transpose", f"turn{number}", perm=[0, 1, 3, 2]).add("Mul", f"gain{number}", np.float32([1.01]))
    model = net.conv("a", gains=UNEQUAL).head(input_gains=1 / np.array(UNEQUAL))
    accuracy = diagnosed(tmp_path, model).runs[0].accuracy
    assert accuracy.first_bad == "a_relu_out"
    assert sum(layer.output_sqnr_db is not None for layer in accuracy.layers) < 15
