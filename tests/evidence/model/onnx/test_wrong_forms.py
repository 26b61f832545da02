"""Each row of the table `wrong-forms`, on a graph that has its form and on a near miss.

TI's reference runner got graphs of the first kind wrong, and those of the second kind right.
"""

import numpy as np
import onnx
import pytest
from onnx_models import UNOPTIMIZED, model_of, saved

import tidldiag
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.tables import WRONG_FORMS

CONVERT = "advanced_options:add_data_convert_ops"
CONSTANTS = {
    "w1": (4, 4, 1, 1),
    "w3": (4, 4, 3, 3),
    "w4": (4, 4, 4, 4),
    "dw1": (4, 1, 1, 1),
    "dw3": (4, 1, 3, 3),
    "halves": (4, 2, 1, 1),
    "from1": (4, 1, 1, 1),
    "bias": (4,),
    "row": (8,),
    "each4": (4, 1, 1),
    "each8": (8, 1, 1),
    "zero": 0.0,
    "half": 0.5,
    "one": 1.0,
    "two": 2.0,
    "root2": 1.4142135,
    "tiny": 1e-6,
    "int2": 2,
    "x2": [1.0, 1, 2, 2],
    "x4": [1.0, 1, 4, 4],
    "x8": [1.0, 1, 8, 8],
    "roi": np.zeros(0, np.float32),
    "around": [0, 0, 1, 1, 0, 0, 1, 1],
    "after": [0, 0, 0, 0, 0, 0, 1, 1],
    "wide": [0, 0, 2, 2, 0, 0, 2, 2],
    "i0": [0],
    "i1": [1],
    "i2": [2],
    "i3": [3],
    "i4": [4],
    "huge": [2**63 - 2],
    "largest": [2**63 - 1],
    "rows": [1, 4, 1, 8],
    "column": [1, 256, 1],
    "line": [1, 256],
    "plane": [1, 1, 8, 8],
}
SAME = "pads=[1,1,1,1]"
POOL = "kernel_shape=[3,3], strides=[2,2]"
CORNERS = 'coordinate_transformation_mode="align_corners"'
DECONV = f"ConvTranspose<kernel_shape=[3,3], strides=[2,2], {SAME}"
SILU = "s = Sigmoid(x) a = Mul(x, s)"


def gelu(divisor):
    return f"d = Div(x, {divisor}) e = Erf(d) o = Add(e, one) m = Mul(x, o) a = Mul(m, half)"


def layer_norm(axis, power="two"):
    mean = f"ReduceMean<axes=[{axis}]>"
    return f"m = {mean}(x) c = Sub(x, m) p = Pow(c, {power}) v = {mean}(p) e = Add(v, tiny) r = Sqrt(e) y = Div(c, r)"


def concat(second):
    return f"a = Conv(x, w1, bias) b = Conv(x, w1{second}) c = Concat<axis=1>(a, b) y = Mul(c, each8)"


# For each row: a graph that has the form, a near miss, and what differs from the usual opset and input.
CASES = {
    "resize-align-corners": (f'y = Resize<mode="linear", {CORNERS}>(x, roi, x2)', f"y = Resize<{CORNERS}>(x, roi, x2)"),
    "resize-linear-old-opset": ('y = Resize<mode="linear">(x, x2)', "y = Resize(x, x2)", {"opset": 10}),
    "resize-linear-over-4": ('y = Resize<mode="linear">(x, roi, x8)', 'y = Resize<mode="linear">(x, roi, x4)'),
    "average-pool-taken-as-global": (
        f"y = AveragePool<kernel_shape=[3,3], {SAME}>(x)",
        "y = AveragePool<kernel_shape=[3,3]>(x)",
        {"shape": "1,4,3,3"},
    ),
    "average-pool-padding": (
        f"y = AveragePool<{POOL}, {SAME}>(x)",
        f"y = AveragePool<{POOL}, {SAME}, count_include_pad=1>(x)",
    ),
    "pad-before-max-pool": (
        f"p = Pad(x, around) y = MaxPool<{POOL}>(p)",
        f"r = Relu(x) p = Pad(r, around) y = MaxPool<{POOL}>(p)",
    ),
    "shared-slice-before-slice": (
        "top = Slice(x, i0, i4, i2) left = Slice(top, i0, i1, i3) y = Add(top, left)",
        "top = Slice(x, i0, i4, i1) left = Slice(top, i0, i1, i3) y = Add(top, left)",
    ),
    "pad-mode-lost": ('y = Pad<mode="edge">(x, around, zero)', 'y = Pad<mode="edge">(x, around)'),
    "pad-before-padded-conv": (
        f"p = Pad(x, around) y = Conv<{SAME}>(p, w3)",
        f"p = Pad(x, wide) y = Conv<{SAME}>(p, w3)",
    ),
    "uneven-pad-before-conv": (
        "p = Pad(x, after) y = Conv<strides=[2,2]>(p, w3)",
        "p = Pad(x, around) y = Conv<strides=[2,2]>(p, w3)",
    ),
    "conv-causal-pads": ("y = Conv<pads=[1,1,0,0]>(x, w3)", "y = Conv<strides=[2,2], pads=[1,1,0,0]>(x, w3)"),
    "conv-uneven-pads": (
        "y = Conv<strides=[2,2], pads=[0,1,1,1]>(x, w3)",
        "y = Conv<strides=[2,2], pads=[0,0,1,1]>(x, w3)",
    ),
    "deconv-too-large": (f"y = {DECONV}>(x, w3)", f"y = {DECONV}, output_padding=[1,1]>(x, w3)"),
    "shift-before-padded-conv": (
        f"a = Sub(x, half) b = Mul(a, two) y = Conv<{SAME}>(b, w3)",
        f"c = Conv(x, w1) a = Sub(c, half) b = Mul(a, two) y = Conv<{SAME}>(b, w3)",
    ),
    "scale-before-grouped-conv": (
        "a = Mul(x, half) y = Conv<group=4>(a, dw3)",
        f"{gelu('root2')} y = Conv<group=4>(a, dw3)",
    ),
    "scale-after-concat": (concat(", bias"), concat("")),
    "patch-conv-without-bias": ("y = Conv<strides=[4,4]>(x, w4)", "y = Conv<strides=[4,4]>(x, w4, bias)"),
    "patch-conv-activation": (
        "a = Conv<strides=[4,4]>(x, w4, bias) y = Relu(a)",
        "a = Conv<strides=[4,4]>(x, w4, bias) y = LeakyRelu(a)",
    ),
    "depthwise-1x1-without-bias": ("a = Conv<group=4>(x, dw1) y = Conv(a, w1)", "y = Conv<group=4>(x, dw1)"),
    "conv-end-pads": ("y = Conv<pads=[0,0,1,0]>(x, w3)", "y = Conv<pads=[0,0,1,1]>(x, w3)"),
    "norm-of-unsigned-tensor": (
        "r = Relu(x) y = LayerNormalization(r, row)",
        "r = Relu(x) s = Sub(r, tiny) y = LayerNormalization(s, row)",
    ),
    "softmax-over-one-column": (
        "a = Reshape(x, column) s = Softmax<axis=1>(a) y = Reshape(s, line)",
        "a = Reshape(x, line) s = Softmax<axis=1>(a) y = Reshape(s, column)",
    ),
    "depthwise-1x1-padded": (f"y = Conv<group=4, {SAME}>(x, dw1, bias)", "y = Conv<group=4>(x, dw1, bias)"),
    "grouped-conv-after-global-pool": (
        "g = GlobalAveragePool(x) c = Conv<group=2>(g, halves) y = Flatten(c)",
        "g = GlobalAveragePool(x) c = Conv<group=2>(g, halves) s = Tanh(c) y = Mul(x, s)",
    ),
    "reduction-after-reduction": (
        "a = ReduceMean<axes=[3]>(x) t = Tanh(a) y = ReduceSum(t, i2)",
        "a = ReduceMean<axes=[3]>(x) t = Reshape(a, rows) y = ReduceSum(t, i3)",
    ),
    "weights-after-channel-reduction": (
        "a = ReduceMean<axes=[1]>(x) y = Conv(a, from1, bias)",
        "a = ReduceMean<axes=[1]>(x) r = Reshape(a, plane) y = Conv(r, from1, bias)",
    ),
    "layer-norm-in-parts": (layer_norm(1), layer_norm(3, "int2")),
    "softmax-old-opset": ("y = Softmax<axis=2>(x)", "y = Softmax<axis=3>(x)", {"opset": 11}),
    "glu-taken-as-silu": (
        "a, b = Split<axis=1>(x) s = Sigmoid(b) y = Mul(a, s)",
        "a, b = Split<axis=1>(x) s = Sigmoid(b) m = Mul(b, s) y = Add(a, m)",
    ),
    "relu-after-silu": (f"{SILU} y = Relu(a)", f"{SILU} r = Relu(a) y = Add(r, a)"),
    "relu-after-gelu": (f"{gelu('root2')} y = Relu(a)", f"{gelu('root2')} y = Tanh(a)"),
    "gelu-with-other-constants": (f"{gelu('two')} y = Tanh(a)", f"{gelu('root2')} y = Tanh(a)"),
    "constant-first-div": ("y = Div(two, x)", "y = Div(x, two)"),
    "constant-first-sub": ("y = Sub(row, x)", "y = Sub(each4, x)"),
    "constant-first-pow": ("y = Pow(two, x)", "y = Pow(x, two)"),
    "integer-exponent": ("y = Pow(x, int2)", "y = Pow(x, two)"),
    "slice-bound-cut": ("y = Slice(x, i2, huge, i3, i1)", "y = Slice(x, i2, largest, i3, i1)"),
    "unsigned-output": (
        "r = Relu(x) s = Sigmoid(x) c = Concat<axis=1>(r, s) y = GlobalAveragePool(c)",
        "r = Relu(x) c = Concat<axis=1>(r, x) y = GlobalAveragePool(c)",
        {"options": {CONVERT: 0}},
    ),
}


def graph(body, shape="1,4,8,8", opset=17):
    model = model_of(body, f"float[{shape}] x", "float[1] y", opset, infer=False, **CONSTANTS)
    model.graph.output[0].ClearField("type")
    model = onnx.shape_inference.infer_shapes(model)
    model.graph.output[0].CopyFrom(
        next((one for one in model.graph.value_info if one.name == "y"), *model.graph.output)
    )
    return model


def forms_in(body, options=(), sdk=None, **traits):
    return predict(graph(body, **traits), sdk=sdk, options={**UNOPTIMIZED, CONVERT: 3, **dict(options)}).wrong_forms


def report_on(tmp_path, body, *logs, **options):
    paths = [tmp_path / "compile.log"] * len(logs)
    for path, log in zip(paths, logs, strict=True):
        path.write_text(log)
    return tidldiag.diagnose_file(*paths, saved(graph(body), tmp_path), options=UNOPTIMIZED | options)


def test_every_row_has_a_case():
    assert sorted(CASES) == sorted(WRONG_FORMS())


@pytest.mark.parametrize("row", CASES)
def test_a_form_is_found_and_its_near_miss_is_not(row):
    wrong, right, *traits = CASES[row]
    traits = traits[0] if traits else {}
    (found,) = forms_in(wrong, **traits)
    assert found.id == row
    assert f"`{found.node.label}`" in found.form
    assert "<" not in found.form + found.instead + found.cause + found.advice  # As a name that a node lacks would show.
    assert found.advice or found.option
    assert forms_in(right, **traits) == []


@pytest.mark.parametrize(
    ("row", "options"),
    [
        ("scale-before-grouped-conv", {"advanced_options:pre_batchnorm_fold": 0}),
        ("shift-before-padded-conv", {"advanced_options:quantization_scale_type": 4}),
        ("unsigned-output", {CONVERT: 2}),
        ("unsigned-output", {CONVERT: 0, "tensor_bits": 16}),
        ("resize-align-corners", {"deny_list": "Resize"}),
    ],
)
def test_an_option_cures_a_form(row, options):
    assert forms_in(CASES[row][0], options) == []


def test_a_written_out_normalization_after_a_relu_is_found_too():
    body = "a = Relu(x) " + layer_norm(-1).replace("(x", "(a")
    assert [found.id for found in forms_in(body)] == ["norm-of-unsigned-tensor"]
    assert forms_in(body, {"tensor_bits": 32}) == []


@pytest.mark.parametrize("row", ["pad-mode-lost", "conv-causal-pads"])
def test_a_form_ends_with_the_tools_that_mend_it(row):
    assert forms_in(CASES[row][0], sdk="11_02_12_00") == []


def test_a_search_through_thousands_of_nodes_needs_no_recursion():
    steps = " ".join(f"t{number + 1} = Tanh(t{number})" for number in range(1500))
    body = f"t0 = ReduceMean<axes=[3]>(x) {steps} y = ReduceMean<axes=[2]>(t1500)"
    (found,) = forms_in(body, {"advanced_options:max_num_subgraph_nodes": 2000})
    assert [node.label for node in found.nodes] == ["t0", "y"]


def test_two_means_in_a_row_get_a_warning(tmp_path):
    report = report_on(tmp_path, "w = ReduceMean<axes=[3]>(x) y = ReduceMean<axes=[2]>(w)")
    assert report.verdict == "degraded"
    assert "the ReduceMean `y` follows the ReduceMean `w`" in report.top.title


def test_a_hang_is_only_a_note_until_the_option_is_given(tmp_path):
    body = "y = Relu(x)"
    assert [(one.rule, one.severity) for one in report_on(tmp_path, body).findings] == [
        ("predicted-compile-stops", "info")
    ]
    assert report_on(tmp_path, body, **{CONVERT: 0}).top.severity == "warning"


def test_a_known_form_is_the_cause_of_a_log_that_stops_and_is_dropped_if_it_does_not(tmp_path):
    start = "============= [Quantization & Calibration for subgraph_0 Started] =============\n"
    stopped = report_on(tmp_path, "y = Relu(x)", start)
    assert (stopped.verdict, [one.rule for one in stopped.findings]) == ("failed", ["compile-hangs-on-known-form"])
    finished = report_on(tmp_path, "y = Relu(x)", start + "|    Subgraph Compiled Successfully    |\n", **{CONVERT: 0})
    assert not any("hang" in one.title for one in finished.findings)
