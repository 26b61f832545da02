"""Each row of the table `operator-limits`, on a node that breaks it, and nodes that TIDL takes."""

import numpy as np
import pytest
from onnx_models import UNOPTIMIZED, model_of, one_node, with_sparse_weights

from tidldiag.core.errors import InputError
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.tables import OPERATOR_LIMITS
from tidldiag.knowledge.sdk_numbers import parse_range

TABLE = OPERATOR_LIMITS()
AM62A = {"soc": "am62a"}
OLD_FIRMWARE = {"options": {"advanced_options:c7x_firmware_version": "10_00_02_00"}}
NO_ROI = np.zeros(0, np.float32)


def conv(kernel, stride=1, more="", op="Conv", channels=4):
    call = f"{op}<kernel_shape=[{kernel},{kernel}], strides=[{stride},{stride}]{more}>(x, w)"
    return one_node(call, "1,4,18,18", w=(4, channels, kernel, kernel))


def resize(scales, attributes='mode="nearest"'):
    return one_node(f"Resize<{attributes}>(x, roi, s)", opset=18, roi=NO_ROI, s=[float(scale) for scale in scales])


def with_inputs(call, inputs, output="float[1,4,8,8]", **constants):
    return model_of(f"node = {call}", inputs, f"{output} node", **constants)


def typed(call, sort, **constants):
    return with_inputs(call, f"{sort}[1,4,8,8] x", f"{sort}[1,4,8,8]", **constants)


BRANCH = "branch () => (float[1,4,8,8] inner) {inner = Tanh(x)}"
DECONV = "ConvTranspose<kernel_shape=[2,2], strides=[2,2], output_shape=[1,4,8,8]>(x, w)"
SIX = "2,2,2,2,2,2"
# The row, what its `actual` says, a model whose `node` breaks it, and what the model is compiled for.
LATER = {"sdk": "11.2.2"}
RECURRENT = {"w": (1, 2, 4), "r": (1, 2, 2)}
REFUSED = [
    ("saved-optimized", "FusedConv", with_inputs("com.microsoft.FusedConv(x, x)", "float[1,4,8,8] x", infer=False)),
    ("later-computed-setting", "`n`", with_inputs("Tile(x, n)", "float[1,4,8,8] x, int64[4] n"), LATER),
    ("later-constant-data", "constant", one_node("Where(mask, x, x)", mask=[True] * 8), LATER),
    ("tile-axes", "[2, 2, 2, 2]", one_node("Tile(x, n)", n=[2] * 4), LATER),
    (
        "recurrent-form",
        "optional",
        one_node('RNN<hidden_size=2, activations=["Relu"]>(x, w, r)', "3,1,4", **RECURRENT),
        LATER,
    ),
    ("logical-type", "int64", with_inputs("Equal(x, x)", "int64[1,4] x", "bool[1,4]"), LATER),
    ("cast-type", "double", with_inputs("Cast<to=11>(x)", "float[1,4] x", "double[1,4]"), LATER),
    ("attention-form", "plain", typed("Attention<is_causal=1>(x, x, x)", "float", infer=False), LATER),
    ("symbolic-input", "[N, 4, 8, 8]", one_node("Relu(x)", "N,4,8,8")),
    ("shapes-not-inferred", "no shapes", model_of("node = Relu(x) y = Relu(node)", infer=False)),
    ("size-depends-on-data", "on the input data", one_node("NonZero(x)")),
    ("shape-unresolved", "`node`", with_inputs("Reshape(x, s)", "float[1,4,8,8] x, int64[2] s", "float[A,B]")),
    ("scalar-tensor", "`s` is a scalar", with_inputs("Mul(x, s)", "float[1,4,8,8] x, float s")),
    ("recurrent-operator", "RNN", one_node("RNN<hidden_size=2>(x, w, r)", "3,1,4", w=(1, 2, 4), r=(1, 2, 2))),
    ("softplus", "Softplus", one_node("Softplus(x)")),
    ("gelu", "Gelu", typed("Gelu(x)", "float", infer=False)),
    ("einsum", "Einsum", typed('Einsum<equation="abcd->abdc">(x)', "float")),
    ("reduce-l2", "ReduceL2", one_node("ReduceL2<axes=[1]>(x)")),
    ("mean-of-two", "Mean", one_node("Mean(x, x)")),
    ("dropout", "Dropout", one_node("Dropout(x)")),
    ("integer-operator", "MatMulInteger", with_inputs("MatMulInteger(x, x)", "uint8[2,2] x", "int32[2,2]")),
    ("shape-arithmetic", "shapes", with_inputs("Shape(x)", "float[1,4] x", "int64[2]")),
    (
        "control-flow",
        "If",
        with_inputs(f"If<then_branch={BRANCH}, else_branch={BRANCH}>(c)", "float[1,4,8,8] x, bool[1] c"),
    ),
    ("other-domain", "`com.acme`", with_inputs("com.acme.Blur(x)", "float[1,4,8,8] x", infer=False)),
    ("unknown-operator", "Selu", one_node("Selu(x)")),
    ("over-six-axes", "7 axes", one_node("Relu(x)", "1,1,1,1,4,8,8")),
    ("output-over-six-axes", "7 axes", one_node("Reshape(x, s)", s=[1, 1, 1, 1, 4, 8, 8])),
    ("operator-from-9.1", "SDK 8.6", one_node("Transpose(x)"), {"sdk": "8.6"}),
    ("operator-from-10.0", "SDK 9.2", one_node("LayerNormalization(x, w)", w=(8,)), {"sdk": "9.2"}),
    ("operator-from-10.1", "SDK 10.0", one_node("HardSwish(x)"), {"sdk": "10.0"}),
    ("operator-from-11.0", "SDK 10.1", one_node("Neg(x)"), {"sdk": "10.1"}),
    ("reducemean-alone", "on its own", one_node("ReduceMean<axes=[3]>(x)"), {"sdk": "11.0"}),
    ("operator-after-11.0", "SDK 11.0", one_node("Min(x, x)"), {"sdk": "11.0"}),
    ("firmware-10.0", "10_00_02_00", one_node("Log(x)"), OLD_FIRMWARE),
    ("firmware-10.1", "10_00_02_00", one_node("Cos(x)"), OLD_FIRMWARE),
    ("firmware-sub", "10_00_02_00", one_node("Sub(x, x)"), OLD_FIRMWARE),
    ("firmware-transpose", "10_00_02_00", one_node("Transpose<perm=[0,1,2,4,3]>(x)", "2,2,2,2,2"), OLD_FIRMWARE),
    ("firmware-last-index", "10_00_02_00", one_node("ArgMax<axis=1, select_last_index=1>(x)"), OLD_FIRMWARE),
    ("constant-type", "float16", typed("Conv(x, w)", "float16", w=np.ones((4, 4, 1, 1), np.float16))),
    ("computed-weights", "`w` is computed", with_inputs("Conv(x, w)", "float[1,4,8,8] x, float[4,4,1,1] w")),
    ("computed-setting", "`s` is computed", with_inputs("Reshape(x, s)", "float[1,4,8,8] x, int64[4] s")),
    ("computed-second-input", "`p`", with_inputs("Pad(x, p)", "float[1,4,8,8] x, int64[8] p")),
    ("over-four-axes", "[2, 2, 2, 4, 4]", one_node("MatMul(x, w)", "2,2,2,4,4", w=(4, 4))),
    ("not-two-dimensional", "1-D", one_node("Conv<kernel_shape=[3]>(x, w)", "1,4,8", w=(4, 4, 3))),
    ("kernel-shape-attribute", "missing", one_node("ConvTranspose<strides=[2,2]>(x, w)", w=(4, 4, 2, 2))),
    ("deconv-output-shape", "[1, 4, 8, 8]", with_inputs(DECONV, "float[1,4,4,4] x", infer=False, w=(4, 4, 2, 2))),
    ("conv-unequal-strides", "stride 2x1", one_node("Conv<strides=[2,1]>(x, w)", w=(4, 4, 3, 3))),
    ("conv-stride-3", "3x3 with stride 3", conv(3, 3), AM62A),
    ("conv-large-at-stride-2", "9x9 with stride 2", conv(9, 2)),
    ("depthwise-kernel", "2x2", conv(2, 2, ", group=4", channels=1)),
    ("depthwise-padding", "70", conv(3, 1, ", group=4, pads=[70,70,70,70]", channels=1)),
    ("depthwise-padding-small-soc", "40", conv(3, 1, ", group=4, pads=[40,40,40,40]", channels=1), AM62A),
    ("conv-padding-over-width", "width 18 is padded by 20", conv(3, 1, ", pads=[20,20,20,20]"), {"soc": "j722s"}),
    ("conv-dilated-and-strided", "dilation is 2", conv(3, 2, ", dilations=[2,2]")),
    ("conv-even-kernel", "6x6", conv(6, 2)),
    ("conv-7x7-stride-4", "7x7 with stride 4", conv(7, 4)),
    ("conv-kernel", "4x4 with stride 4", conv(4, 4)),
    ("deconv-kernel", "padding 0", conv(4, 2, op="ConvTranspose")),
    ("deconv-16-bit", "16", conv(2, 2, op="ConvTranspose"), {**AM62A, "options": {"tensor_bits": 16}}),
    ("dilated", "2", one_node("MaxPool<kernel_shape=[3,3], dilations=[2,2]>(x)")),
    ("deformable-kernel", "1x1", with_inputs("DeformConv(x, w, x)", "float[1,2,8,8] x", opset=19, w=(4, 2, 1, 1))),
    ("global-pool-plane", "32x33", one_node("GlobalAveragePool(x)", "1,4,32,33")),
    ("global-pool-plane-without-reducemean", "32x33", one_node("GlobalAveragePool(x)", "1,4,32,33"), {"sdk": "10.1"}),
    ("whole-pool-plane", "40x40", one_node("AveragePool<kernel_shape=[40,40]>(x)", "1,4,40,40")),
    (
        "whole-pool-plane-without-reducemean",
        "40x40",
        one_node("AveragePool<kernel_shape=[40,40]>(x)", "1,4,40,40"),
        {"sdk": "10.1"},
    ),
    ("sparse-weights", "sparse initializer", with_sparse_weights(one_node("MatMul(x, w)", w=(8, 8)))),
    ("global-pool-axes", "[1, 2, 4, 4, 4]", one_node("GlobalAveragePool(x)", "1,2,4,4,4")),
    ("maxpool-large", "5x5", one_node("MaxPool<kernel_shape=[5,5], pads=[2,2,2,2]>(x)")),
    ("maxpool-kernel", "5x5", one_node("MaxPool<kernel_shape=[5,5]>(x)")),
    ("maxpool-indices", "Indices", model_of("node, at = MaxPool<kernel_shape=[1,1]>(x) y = Relu(node)")),
    ("averagepool-kernel", "4x4", one_node("AveragePool<kernel_shape=[4,4], strides=[4,4]>(x)")),
    ("resize-mode", "cubic mode", resize([1, 1, 2, 2], 'mode="cubic"')),
    ("resize-computed", "not a constant", with_inputs("Resize(x, r, s)", "float[1,4,4,4] x, float[4] s", r=NO_ROI)),
    ("resize-axes", "[1.0, 2.0, 1.0, 1.0]", resize([1, 2, 1, 1])),
    ("resize-shrinks", "0.5", resize([1, 1, 0.5, 0.5])),
    ("resize-unequal", "2.0 and 4.0", resize([1, 1, 2, 4])),
    ("resize-scale", "3.0", resize([1, 1, 3, 3])),
    ("resize-extras", "antialias", resize([1, 1, 2, 2], 'mode="linear", antialias=1')),
    (
        "resize-coordinates",
        "linear",
        resize([1, 1, 2, 2], 'mode="linear", coordinate_transformation_mode="asymmetric"'),
    ),
    ("resize-rounding", "floor with half_pixel", resize([1, 1, 2, 2], 'nearest_mode="floor"')),
    ("slice-without-axes", "left out", one_node("Slice(x, a, b)", a=[0], b=[1])),
    ("slice-several-axes", "2 axes", one_node("Slice(x, a, b, c)", a=[0, 0], b=[2, 2], c=[2, 3])),
    ("slice-batch", "axis 0", one_node("Slice(x, a, b, a)", SIX, a=[0], b=[1])),
    ("slice-step", "step is 2", one_node("Slice(x, a, b, c, c)", a=[0], b=[8], c=[2])),
    ("gather-from-constant", "[9, 4]", with_inputs("Gather(t, x)", "int64[1,3] x", "float[1,3,4]", t=(9, 4))),
    ("gather-from-vector", "[8]", one_node("Gather(x, i)", "8", i=[1, 2])),
    ("gather-inner-axis", "axis 2", one_node("Gather<axis=2>(x, i)", i=[0, 3])),
    ("gather-indices", "[2, 2]", one_node("Gather<axis=1>(x, i)", i=[[0, 2], [1, 3]])),
    ("concat-type", "int64", with_inputs("Concat<axis=0>(x, x)", "int64[2] x", "int64[4]")),
    ("concat-constants", "2 constant", one_node("Concat<axis=1>(x, c, c)", c=(1, 1, 8, 8))),
    ("concat-axis", "axis 0", one_node("Concat<axis=0>(x, x)")),
    ("pad-axes", "[0, 1, 0, 0", one_node("Pad(x, p)", p=[0, 1, 0, 0] * 2)),
    ("pad-reflect", "reflect", one_node('Pad<mode="reflect">(x, p)', p=[0, 0, 1, 1] * 2)),
    ("pad-mode", "wrap", one_node('Pad<mode="wrap">(x, p)', opset=19, p=[0, 0, 1, 1] * 2)),
    ("pad-value", "1.0", one_node("Pad(x, p, v)", p=[0, 0, 1, 1] * 2, v=1.0)),
    ("transpose-last-to-front", "[5, 4, 3, 2, 1, 0]", one_node("Transpose(x)", SIX)),
    (
        "reshape-size",
        "becomes [1, 9]",
        with_inputs("Reshape(x, s)", "float[2,4] x", "float[1,9]", infer=False, s=[1, 9]),
    ),
    ("squeeze-without-axes", "no axes", one_node("Squeeze(x)")),
    ("depth-to-space-soc", "DepthToSpace", one_node("DepthToSpace<blocksize=2>(x)"), {**AM62A, "sdk": "9.2"}),
    ("cast-inside", "Cast", one_node("Cast<to=1>(x)")),
    ("identity", "Identity", one_node("Identity(x)")),
    ("matmul-vector", "only one axis", one_node("MatMul(x, w)", w=(8,))),
    ("gemm-two-variables", "2 computed", one_node("Gemm(x, x)", "4,4")),
    ("gemm-bias", "[4, 4]", one_node("Gemm(x, w, w)", "4,4", w=(4, 4))),
    ("gemm-bias", "[]", one_node("Gemm(x, w, b)", "4,4", w=(4, 4), b=1.0)),
    ("gemm-factors", "alpha 2.0", one_node("Gemm<alpha=2.0>(x, w)", "4,4", w=(4, 4))),
    ("softmax-height", "axis 2", one_node("Softmax<axis=2>(x)"), {"sdk": "10.0"}),
    ("softmax-axis", "axis 1 of the shape [1, 4, 8, 8]", one_node("Softmax<axis=1>(x)")),
    ("reducemean-axes", "2 axes", one_node("ReduceMean<axes=[2,3]>(x)")),
    ("reducesum-axes", "all axes", one_node("ReduceSum(x)")),
    ("space-to-depth-size", "is 3", one_node("SpaceToDepth<blocksize=3>(x)")),
    ("reducemax-axis", "[-1]", with_inputs("ReduceMax<axes=[-1], keepdims=1>(x)", "float[4] x", "float[1]")),
    ("reducemax-axis", "[1]", one_node("ReduceMax<axes=[1], keepdims=1>(x)")),
    ("reducemin-axis", "[3]", one_node("ReduceMin<axes=[3], keepdims=1>(x)")),
    ("reduce-keepdims", "is 0", one_node("ReduceMax<axes=[2], keepdims=0>(x)")),
    ("argmax-form", "keepdims=0", one_node("ArgMax<axis=1, keepdims=0>(x)")),
    ("argmin-form", "axis 3", one_node("ArgMin<axis=3>(x)")),
    ("topk-attribute", "attribute", model_of("node, at = TopK<k=8>(x) y = Relu(node)", opset=9)),
    ("topk-form", "axis 1", model_of("node, at = TopK<axis=1>(x, k) y = Relu(node)", k=[4])),
    ("elementwise-inputs", "inputs is 3", one_node("Sum(x, x, x)")),
    ("sub-two-variables", "two computed", one_node("Sub(x, x)"), {"sdk": "9.2"}),
    ("integer-scalar", "int64", typed("Add(x, c)", "int64", c=1)),
    ("constant-widens-channels", "[4, 1, 1]", one_node("Mul(x, c)", "1,1,8,8", c=(4, 1, 1))),
    ("pow-exponent", "[8]", one_node("Pow(x, c)", c=(8,))),
    ("clip-range", "1.0 to 6.0", one_node("Clip(x, a, b)", a=1.0, b=6.0)),
    ("prelu-slope", "[8]", one_node("PRelu(x, s)", s=(8,))),
    ("layernorm-axis", "axis 2", one_node("LayerNormalization<axis=2>(x, w)", w=(8, 8))),
    ("batchnorm-training", "is 1", typed("BatchNormalization<training_mode=1>(x, c, c, c, c)", "float", c=(4,))),
    ("normalization-parameters", "[3]", one_node("InstanceNormalization(x, c, c)", c=(3,))),
    ("gridsample-mode", "bicubic", one_node('GridSample<mode="bicubic">(x, g)', g=(1, 8, 8, 2))),
    ("scatter-elements-form", "axis 0", one_node("ScatterElements(x, i, x)", "2,2", i=[[0, 1], [1, 0]])),
    ("scatter-nd-reduction", "mul", one_node('ScatterND<reduction="mul">(x, i, x)', "2,2", i=[[0], [1]])),
    ("scatter-nd-indices", "[2, 1]", one_node("ScatterND(x, i, x)", "2,2,2", i=[[0], [1]])),
    ("quantize-axis", "axis 2", with_inputs("QuantizeLinear<axis=2>(x, s)", "float[1,4,8] x", "uint8[1,4,8]", s=(8,))),
]
TAKEN = {
    "3x3 at stride 3 on other SoCs": conv(3, 3),
    "patches that divide the input": conv(6, 6),
    "a dilated Conv at stride 1": conv(3, 1, ", dilations=[2,2]"),
    "automatic padding": conv(4, 2, ', auto_pad="SAME_UPPER"', op="ConvTranspose"),
    "a pool over the whole input": one_node("AveragePool<kernel_shape=[8,8]>(x)"),
    "1024 pixels": one_node("GlobalAveragePool(x)", "1,4,32,32"),
    "sizes in place of scales": one_node("Resize(x, r, r, s)", r=NO_ROI, s=[1, 4, 16, 16]),
    "the first of four axes": one_node("Slice(x, a, b, a)", a=[0], b=[1]),
    "consecutive indices": one_node("Gather<axis=2>(x, i)", i=[2, 3]),
    "leading axes of size 1": one_node("MatMul(x, w)", "1,1,2,4,4", w=(4, 4)),
    "an open Clip": one_node("Clip(x, a)", a=0.0),
}


def refusal_of(model, sdk=None, soc=None, options=None):
    on_arm = predict(model, sdk=sdk, soc=soc, options={**UNOPTIMIZED, **(options or {})}).partition.on_arm
    return next((refusal for node, refusal in on_arm.items() if node.name == "node"), None)


@pytest.mark.parametrize("case", REFUSED, ids=lambda case: case[0])
def test_a_node_that_breaks_a_limit_gets_that_row_and_its_own_value(case):
    reason, actual, model, *target = case
    refusal = refusal_of(model, **(target[0] if target else {}))
    assert refusal.reason == reason
    assert actual in refusal.actual
    assert "<" not in refusal.why + refusal.advice  # As a name that the node lacks would show.
    assert refusal.limit in refusal.why or refusal.why.startswith("TIDL does not support the operator ")
    assert "; " not in refusal.why  # The short list of reasons ends each at its first semicolon.


@pytest.mark.parametrize("case", [case for case in REFUSED if len(case) == 4], ids=lambda case: case[0])
def test_a_gated_limit_does_not_hold_for_the_default_target(case):
    refusal = refusal_of(case[2])
    assert refusal is None or refusal.reason in (
        "global-pool-plane",
        "whole-pool-plane",
        "unknown-operator",
        "recurrent-operator",
        "no-compute",
    )


@pytest.mark.parametrize("name", TAKEN)
def test_a_node_just_within_the_limits_is_offloaded(name):
    assert refusal_of(TAKEN[name]) is None


def test_every_row_has_a_case():
    assert sorted(row.id for row in TABLE.limits) == sorted(
        {*(case[0] for case in REFUSED), "shape-lost-in-optimization"}
    )
    assert all(parse_range(sdks) for row in TABLE.limits for sdks in row.optimizer.values())


def test_the_optimizer_rule_is_named_only_for_releases_that_have_it():
    assert refusal_of(conv(6, 2)).optimizer_rule == "convert_conv_even_filter_to_odd"
    assert refusal_of(conv(6, 2), sdk="10.1").optimizer_rule == ""


def test_fix_is_offered_only_where_it_has_a_rewrite():
    assert refusal_of(one_node("Relu(x)", "N,4,8,8")).fixable
    assert refusal_of(one_node("Relu(x)", "1,4,H,W")).fixable
    assert refusal_of(one_node("Slice(x, a, b, c, d)", a=[0], b=[8], c=[3], d=[4])).fixable
    assert not refusal_of(one_node("Slice(x, a, b, c, d)", a=[7], b=[0], c=[3], d=[-1])).fixable


@pytest.mark.parametrize(
    ("model", "last_without", "first_with"),
    [
        (one_node("Tile(x, n)", n=[1, 1, 2, 2]), "11_02_04_00", "11_02_12_00"),
        (one_node("Ceil(x)"), "11_02_12_00", "11_02_16_00"),
        (one_node("RNN<hidden_size=2>(x, w, r)", "3,1,4", **RECURRENT), "11.2.0", "11_02_16_00"),
    ],
)
def test_later_tools_accept_more_operators(model, last_without, first_with):
    assert refusal_of(model, sdk=last_without).first_tools == first_with
    assert refusal_of(model, sdk=first_with) is None
    assert refusal_of(model, sdk="11.2.2") is None


def test_an_operator_that_later_tools_read_and_refuse_stays_on_arm():
    assert refusal_of(one_node("Softplus(x)"), sdk="11.2.2").reason == "softplus"


def test_a_malformed_node_is_named():
    with pytest.raises(InputError, match="the Conv node `node`"):
        refusal_of(with_inputs("Conv<strides=1>(x, w)", "float[1,4,8,8] x", infer=False, w=(4, 4, 3, 3)))
