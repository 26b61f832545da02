import pytest
from repair_models import every_opset, model_of, operators, rewritten

from tidldiag.repair.rewrites import formulas


@every_opset
@pytest.mark.parametrize("op", ["ReduceL2", "ReduceL1", "ReduceSumSquare"])
@pytest.mark.parametrize(("axes", "keepdims"), [([-1], 1), ([1, 2], 0)])
def test_a_norm_becomes_a_sum(op, axes, keepdims, opset):
    body = f"y = {op}<keepdims={keepdims}" + (">(x, axes)" if opset >= 18 else f", axes={axes}>(x)")
    new = rewritten(model_of(body, opset=opset, axes=axes), formulas.NORM, 1e-5)
    assert operators(new)[1] == "ReduceSum"


def test_a_division_by_a_norm_has_no_div_which_gives_zeros_at_8_bits():
    body = "n = ReduceL2<axes=[-1]>(x) c = Clip(n, low) e = Expand(c, shape) y = Div(x, e)"
    new = rewritten(model_of(body, low=1e-12, shape=[1, 4, 8, 8]), formulas.NORM, 1e-5)
    assert operators(new)[-7:] == ["Clip", "Mul", "Pow", "Mul", "Reshape", "Mul", "Reshape"]


@pytest.mark.parametrize(
    ("body", "opset", "expected"),
    [
        ("y = Clip(x, low)", 17, ["Max"]),
        ("y = Clip(x, low, high)", 17, ["Max", "Min"]),
        ("y = Clip<max=-0.5>(x)", 10, ["Min"]),
        ("least = ReduceMin<keepdims=0>(x) y = Clip(x, least)", 17, None),
    ],
)
def test_each_constant_bound_of_a_clip_gets_a_node(body, opset, expected):
    new = rewritten(model_of(body, opset=opset, low=0.25, high=0.75), formulas.CLIP)
    assert (new and operators(new)) == expected


@pytest.mark.parametrize("op", ["Softplus", "Selu", "Selu<alpha=2.0, gamma=3.0>"])
def test_an_activation_is_written_out(op):
    new = rewritten(model_of(f"y = {op}(x)"), formulas.ACTIVATION, 1e-5)
    assert op.partition("<")[0] not in operators(new)


@pytest.mark.parametrize(("axis", "opset", "fits"), [(1, 13, True), (-1, 18, True), (3, 11, True), (1, 11, False)])
def test_a_log_softmax_over_one_axis_is_written_out(axis, opset, fits):
    new = rewritten(model_of(f"y = LogSoftmax<axis={axis}>(x)", opset=opset), formulas.LOG_SOFTMAX, 1e-5)
    assert bool(new) == fits


@pytest.mark.parametrize("op", ["Sum", "Mean", "Max", "Min"])
def test_many_operands_are_taken_in_pairs(op):
    new = rewritten(model_of(f"a = Tanh(x) b = Neg(x) y = {op}(x, a, b)"), formulas.IN_PAIRS, 1e-6)
    assert max(len(node.input) for node in new.graph.node) == 2


@pytest.mark.parametrize(("repeats", "concats"), [([1, 1, 1, 1], 0), ([2, 1, 3, 1], 2), ([1, 25, 1, 1], None)])
def test_a_tile_gets_a_concat_for_each_repeated_axis(repeats, concats):
    new = rewritten(model_of("y = Tile(x, repeats)", repeats=repeats), formulas.TILE)
    assert (new and operators(new).count("Concat")) == concats
