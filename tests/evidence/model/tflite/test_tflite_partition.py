"""Which TFLite nodes stay on Arm, and how the others are grouped."""

import pytest
from tflite_models import SAME, VALID, Model, with_node

import tidldiag
from tidldiag.evidence.model.tflite.tables import TFLITE_LIMITS

CHANNELS = [[0, 0], [0, 0], [0, 0], [0, 8]]
ALL = [1, 16, 16, 8]

REFUSED = [
    ("tflite-custom-operator", lambda m, x: m.op("MyLayer", x)),
    ("tflite-detection-form", lambda m, x: m.ssd(x, anchor_grids=[8, 8, 8, 8])),
    ("tflite-hard-swish", lambda m, x: m.op("HARD_SWISH", x)),
    ("tflite-separate-relu6", lambda m, x: m.op("RELU6", x)),
    ("tflite-slice", lambda m, x: m.op("SLICE", x, m.constant([0] * 4), m.constant(ALL))),
    ("tflite-pad-mode", lambda m, x: m.op("MIRROR_PAD", x, m.constant([[0, 0]] * 4))),
    ("tflite-negation", lambda m, x: m.op("NEG", x)),
    ("tflite-shape-arithmetic", lambda m, x: m.op("SHAPE", x, shape=[4], dtype="int32")),
    ("tflite-sparse-weights", lambda m, x: m.op("DENSIFY", m.weights(8))),
    ("tflite-unknown-operator", lambda m, x: m.op("EXP", x)),
    ("tflite-computed-setting", lambda m, x: m.op("RESHAPE", x, m.input([4], "int32"))),
    ("tflite-computed-output-shape", lambda m, x: m.op("TRANSPOSE_CONV", m.input([4]), m.weights(8, 2, 2, 8), x)),
    ("tflite-constant-type", lambda m, x: m.op("ADD", x, m.constant([1] * 8, "int64"))),
    ("tflite-constant-vector", lambda m, x: m.op("MUL", x, m.weights(1, 1, 8))),
    ("tflite-constant-vector", lambda m, x: m.op("ADD", m.dense(m.reshape(x, 1, -1)), m.weights(10))),
    ("tflite-deconv-kernel", lambda m, x: m.deconv(x, 4)),
    ("tflite-mean-plane", lambda m, x: m.mean(m.resize(x, 64, 64), 1, 2)),
    ("tflite-average-pool-kernel", lambda m, x: m.pool(x, 4, 4, op="AVERAGE_POOL_2D")),
    ("tflite-not-four-axes", lambda m, x: m.concat(m.reshape(x, 1, -1, 8))),
    ("tflite-concat-batch", lambda m, x: m.concat(x, x, axis=0)),
    ("tflite-slice-masks", lambda m, x: m.slice(x, [0, 0, 0, 2], ALL, EllipsisMask=1)),
    ("tflite-slice-step", lambda m, x: m.slice(x, [0] * 4, ALL, [1, 2, 2, 1])),
    ("tflite-slice-axes", lambda m, x: m.slice(x, [0, 2, 2, 0], ALL)),
    ("tflite-pad-axes", lambda m, x: m.pad(x, CHANNELS)),
    ("tflite-pad-type", lambda m, x: m.pad(x, [[0, 0], [1, 1], [1, 1], [0, 0]], "int64")),
    ("tflite-transpose-axes", lambda m, x: m.transpose(m.reshape(x, 1, 2, 8, 16, 8), 3, 0, 1, 2, 4)),
    ("tflite-argmax-axis", lambda m, x: m.op("ARG_MAX", x, m.constant(1))),
    ("conv-unequal-strides", lambda m, x: m.conv(x, 3, (2, 1))),
    ("conv-kernel", lambda m, x: m.conv(x, 4, 4, SAME)),
    ("depthwise-kernel", lambda m, x: m.depthwise(x, 2)),
    ("conv-dilated-and-strided", lambda m, x: m.conv(x, 3, 2, dilation=2)),
    ("maxpool-kernel", lambda m, x: m.pool(x, 5, 1, SAME)),
    ("resize-scale", lambda m, x: m.resize(x, 48, 48)),
]
ACCEPTED = [
    lambda m, x: m.conv(x, 4, 4, VALID),
    lambda m, x: m.depthwise(x, 2, multiplier=2),
    lambda m, x: m.deconv(x, 3),
    lambda m, x: m.op("MUL", x, m.weights(8)),
    lambda m, x: m.pool(x, 16, 1, op="AVERAGE_POOL_2D"),
    lambda m, x: m.slice(x, [0, 0, 0, 2], [0, 0, 0, 0], [1] * 4, EndMask=15),
    lambda m, x: m.op("ARG_MAX", x, m.constant(-1)),
    lambda m, x: m.reshape(x, 1, -1),
    lambda m, x: m.ssd(x, m.conv(x, 3, 2)),
]


@pytest.fixture
def diagnose(tmp_path):
    return lambda model, **given: tidldiag.diagnose_file(model.save(tmp_path / "net.tflite"), **given)


@pytest.fixture
def reasons(predict):
    return lambda model, **options: [why.reason for why in predict(model, options).partition.on_arm.values()]


def subgraphs(report):
    return [node.subgraph for node in report.runs[0].partition]


def islands(count):
    model = Model()
    last = model.x
    for number in range(count):
        last = model.op("EXP", model.op("RELU", last, name=f"act{number}"))
    return model


@pytest.mark.parametrize(("reason", "build"), REFUSED)
def test_a_node_stays_on_arm_for_its_reason(reasons, reason, build):
    assert reasons(with_node(build))[-1] == reason


@pytest.mark.parametrize("build", ACCEPTED)
def test_a_near_miss_is_offloaded(reasons, build):
    assert reasons(with_node(build)) == []


def test_old_firmware_has_no_argmax(reasons):
    model = with_node(lambda m, x: m.op("ARG_MAX", x, m.constant(3)))
    assert reasons(model, **{"advanced_options:c7x_firmware_version": "10_01_04_00"}) == ["tflite-argmax-firmware"]


def test_every_row_has_a_case():
    assert {row.id for row in TFLITE_LIMITS().limits} <= {*(case[0] for case in REFUSED), "tflite-argmax-firmware"}


def test_a_refused_branch_divides_the_model_only_if_it_joins_again(diagnose):
    model = Model()
    stem = model.conv(model.x)
    side, main = model.op("EXP", stem), model.conv(stem)
    assert subgraphs(diagnose(model)) == [0, None, 0]
    model.op("ADD", side, main)
    assert subgraphs(diagnose(model)) == [0, None, 0, 1]


def test_the_first_subgraphs_are_kept(diagnose):
    report = diagnose(islands(3), options={"max_num_subgraphs": 2})
    assert subgraphs(report) == [0, None, 1, None, None, None]
    assert report.top.rule == "predicted-subgraph-limit"
    assert diagnose(islands(20)).runs[0].offload.subgraphs == 16


def test_a_deny_list_takes_operator_numbers_and_tensor_names(diagnose):
    assert subgraphs(diagnose(islands(2), options={"deny_list:layer_type": "19"})) == [None] * 4
    assert subgraphs(diagnose(islands(2), options={"deny_list:layer_name": "act1"})) == [0, None, None, None]


@pytest.mark.parametrize("name", ["MAX_POOL_2D", "MaxPool"])
def test_the_name_of_an_operator_denies_nothing_and_gets_its_number(diagnose, name):
    report = diagnose(with_node(lambda m, x: m.pool(x)), options={"deny_list:layer_type": name})
    assert subgraphs(report) == [0]
    assert report.top.causes[0].fixes[0].action == f"write 17 in place of `{name}`"


def test_a_quantized_model_keeps_softmax_on_arm_with_its_own_scales(reasons):
    model = with_node(lambda m, x: m.op("SOFTMAX", m.conv(x)))
    assert reasons(model, **{"advanced_options:quantization_scale_type": 3}) == ["not-with-own-scales"]


def test_a_detector_with_its_post_processing_on_arm_offloads_only_four_axes(reasons):
    model = with_node(lambda m, x: m.op("RELU", m.reshape(x, 1, -1)))
    assert reasons(model, model_type="OD") == ["detector-needs-four-axes"]
    ssd = with_node(lambda m, x: m.ssd(x))
    assert reasons(ssd, **{"deny_list:layer_type": "32"}) == [*["detector-needs-four-axes"] * 3, "on-deny-list"]


def test_a_prototxt_hands_the_nodes_after_its_heads_to_tidl(reasons, tmp_path):
    model = with_node(lambda m, x: m.op("EXP", m.reshape(m.conv(x, name="head"), 1, -1)))
    (tmp_path / "net.prototxt").write_text(
        'tidl_retinanet { box_input: "head" class_input: "head" in_width: 16 in_height: 16 '
        "anchor_param { octave_base_scale: 4 scales_per_octave: 1 } detection_output_param { num_classes: 2 } }"
    )
    options = {"model_type": "OD", "object_detection:meta_arch_type": 5}
    assert reasons(model, **options) == ["detector-needs-four-axes"]
    assert reasons(model, **options, **{"object_detection:meta_layers_names_list": tmp_path / "net.prototxt"}) == []
