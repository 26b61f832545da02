"""What stops the compile of a TFLite model, or spoils its result. Each form was run in TI's delegate."""

import numpy as np
import pytest
from tflite_models import SAME, VALID, with_node

import tidldiag
from tidldiag.evidence.model.tflite.faults import faults_of
from tidldiag.evidence.model.tflite.tables import TFLITE_FAULTS, TFLITE_WRONG_FORMS

ONE = [[0, 0], [1, 1], [1, 1], [0, 0]]
AVERAGE = "AVERAGE_POOL_2D"


def sum_of_inputs(m, x, count):
    for _ in range(count - 1):
        x = m.op("ADD", x, m.input(m.shape(x)))


def on_arm(m, x, shape, dtype="float32"):
    return m.op("ABS", x, shape=shape, dtype=dtype)


FAULTS = {
    "custom-operator": lambda m, x: m.op("MyLayer", x),
    "dynamic-tensor": lambda m, x: m.op("RESHAPE", x, m.op("PACK", m.op("SHAPE", x, shape=[4], dtype="int32"))),
    "packed-weights": lambda m, x: m.conv(x, weights=m.op("DEQUANTIZE", m.weights(8, 3, 3, 8, dtype="float16"))),
    "computed-filter": lambda m, x: m.conv(x, weights=m.input([8, 3, 3, 8])),
    "reshape-without-shape": lambda m, x: m.op("RESHAPE", x, shape=[1, 2048]),
    "integer-constant": lambda m, x: m.op("ADD", x, m.constant([1] * 8), dtype="int32"),
    "unrecorded-refusal": lambda m, x: m.concat(m.reshape(x, 1, -1, 8)),
    "transpose": lambda m, x: m.transpose(x, 0, 2, 1, 3),
    "pack": lambda m, x: m.op("PACK", x, m.conv(x)),
    "subtracted-tensor": lambda m, x: m.op("SUB", x, m.weights(1, 16, 16, 8)),
    "joined-constant": lambda m, x: m.concat(x, m.weights(1, 16, 16, 2)),
    "wide-concatenation": lambda m, x: m.concat(*[x] * 25),
    "computed-matrix": lambda m, x: m.op("FULLY_CONNECTED", m.reshape(x, 1, -1), m.input([4, 2048]), shape=[1, 4]),
    "long-name": lambda m, x: m.op("ADD", x, m.conv(x, name="n" * 600)),
    "repeated-name": lambda m, x: m.op("ADD", m.conv(x, name="twin"), m.conv(x, name="twin")),
    "lone-softmax": lambda m, x: m.op("SOFTMAX", on_arm(m, x, [1, 10]), Beta=1.0),
    "divided-detector": lambda m, x: m.ssd(x, m.conv(m.op("HARD_SWISH", m.conv(x)), 3, 2)),
    "many-inputs": lambda m, x: sum_of_inputs(m, x, 33),
    "input-rank": lambda m, x: m.op("RELU", on_arm(m, x, [2048])),
    "input-type": lambda m, x: m.op("CAST", on_arm(m, x, [1, 8], "int32")),
    "output-type": lambda m, x: m.op("CAST", x, dtype="bool"),
    "bytes-without-scale": lambda m, x: m.op("CAST", on_arm(m, x, [1, 8], "uint8")),
}
WRONG = {
    "tflite-sub": lambda m, x: m.op("SUB", x, m.weights(8)),
    "tflite-prelu": lambda m, x: m.op("PRELU", x, m.weights(1, 1, 8)),
    "tflite-elu": lambda m, x: m.op("ELU", x),
    "tflite-fused-activation": lambda m, x: m.pool(x, FusedActivationFunction=1),
    "tflite-deconv-bias": lambda m, x: m.deconv(x, bias=True),
    "tflite-divided-constant": lambda m, x: m.op("DIV", m.weights(8), x, shape=m.shape(x)),
    "tflite-cast": lambda m, x: m.op("CAST", x, dtype="int32"),
    "tflite-mean-axes": lambda m, x: m.mean(x, 3),
    "tflite-softmax-axis": lambda m, x: m.op("SOFTMAX", x, Beta=1.0),
    "tflite-softmax-beta": lambda m, x: m.op("SOFTMAX", m.reshape(x, 1, -1), Beta=0.5),
    "tflite-dense-rows": lambda m, x: m.dense(x),
    "tflite-constant-rank": lambda m, x: m.op("ADD", x, m.weights(16, 8)),
    "tflite-scalar-on-three-axes": lambda m, x: m.op("MUL", m.reshape(x, 1, -1, 8), m.weights()),
    "tflite-space-to-batch": lambda m, x: m.op("SPACE_TO_BATCH_ND", x, m.constant([2, 2]), m.constant([[2, 2]] * 2)),
    "tflite-resize-positions": lambda m, x: m.resize(x, 32, 32, HalfPixelCenters=False),
    "tflite-resize-over-4": lambda m, x: m.resize(x, 128, 128),
    "tflite-patch-conv": lambda m, x: m.conv(x, 4, 4, VALID),
    "tflite-same-padding": lambda m, x: m.conv(x, 2),
    "tflite-deconv-same": lambda m, x: m.deconv(x, 3),
    "tflite-pool-taken-as-global": lambda m, x: m.pool(x, 16, 1, SAME, op=AVERAGE),
    "tflite-average-border": lambda m, x: m.pool(x, 3, 1, SAME, op=AVERAGE),
    "tflite-pad-before-pool": lambda m, x: m.pool(m.pad(x, ONE), 3, 2),
    "tflite-pad-before-same": lambda m, x: m.conv(m.pad(x, ONE)),
    "tflite-shift-before-padded-conv": lambda m, x: m.conv(m.op("MUL", m.op("ADD", x, m.weights(8)), m.weights(8))),
}
RIGHT = [
    lambda m, x: m.conv(x, 3, 2, FusedActivationFunction=3),
    lambda m, x: m.conv(m.pad(x, ONE), 3, 2, VALID),
    lambda m, x: m.conv(m.op("MUL", x, m.weights(8))),
    lambda m, x: m.pool(x, 3, 2, SAME),
    lambda m, x: m.pool(x, 3, 2, SAME, op=AVERAGE),
    lambda m, x: m.deconv(x, 3, VALID),
    lambda m, x: m.resize(x, 64, 64),
    lambda m, x: m.resize(x, 64, 64, op="RESIZE_NEAREST_NEIGHBOR", HalfPixelCenters=False),
    lambda m, x: m.op("SOFTMAX", m.dense(m.mean(x, 1, 2, keep=False)), Beta=1.0),
    lambda m, x: m.mean(m.reshape(x, 1, -1, 8), 1),
    lambda m, x: m.op("DIV", x, m.weights(1, 16, 16, 8)),
    lambda m, x: m.conv(x, weights=m.constant(np.ones((8, 3, 3, 8)), "int8", scale=0.1)),
    lambda m, x: m.concat(*[x] * 24),
    lambda m, x: sum_of_inputs(m, x, 32),
    lambda m, x: m.ssd(x, m.conv(x, 3, 2)),
]


def rows(prediction):
    return [event.fields["row"] for event in faults_of(prediction)]


@pytest.mark.parametrize("row", FAULTS)
def test_a_fault_is_found_and_no_other(predict, row):
    assert rows(predict(with_node(FAULTS[row]))) == [row]


@pytest.mark.parametrize("row", WRONG)
def test_a_wrong_form_is_found_and_no_other(predict, row):
    prediction = predict(with_node(WRONG[row]))
    assert ([form.id for form in prediction.wrong_forms], rows(prediction)) == ([row], [])


@pytest.mark.parametrize("build", RIGHT)
def test_what_tidl_computes_rightly_is_left_alone(predict, build):
    prediction = predict(with_node(build))
    assert (prediction.wrong_forms, rows(prediction)) == ([], [])


def test_an_allow_list_crashes_the_delegate(predict):
    model = with_node(lambda m, x: m.op("RELU", m.conv(x, name="stem")))
    assert rows(predict(model, {"allow_list:layer_name": "stem"})) == ["allow-list"]


def test_every_row_has_a_case():
    assert ({*FAULTS, "allow-list"}, set(WRONG)) == (set(TFLITE_FAULTS()), set(TFLITE_WRONG_FORMS()))


@pytest.mark.parametrize("row", [*FAULTS, *WRONG])
def test_the_advice_is_in_tflites_terms_and_a_deny_list_that_it_gives_is_a_cure(tmp_path, row):
    path = with_node({**FAULTS, **WRONG}[row]).save(tmp_path / "net.tflite")
    report = tidldiag.diagnose_file(path)
    assert report.verdict in ("failed", "degraded")
    advice = " ".join(f"{fix.action} {fix.snippet}" for f in report.findings for c in f.causes for fix in c.fixes)
    assert [word for word in ("onnx", "tidldiag fix", "{{", "<") if word in advice.lower()] == []
    options, top = {}, report.top
    for snippet in (fix.snippet for fix in top.causes[0].fixes if "options[" in (fix.snippet or "")):
        exec(snippet, {"options": options})
        assert top.title not in [finding.title for finding in tidldiag.diagnose_file(path, options=options).findings]
