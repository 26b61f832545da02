import pytest
from repair_models import model_of, operators, rewritten, weights

from tidldiag.repair.rewrites import operands


@pytest.mark.parametrize(
    ("op", "constant", "expected"),
    [
        ("Sub", weights(8), ["Mul", "Add"]),
        ("Div", 2.0, ["Pow", "Mul"]),
        ("Pow", 2.0, ["Mul", "Exp"]),
        ("Pow", -2.0, None),
    ],
)
def test_a_first_constant_moves_last(op, constant, expected):
    new = rewritten(model_of(f"y = {op}(c, x)", c=constant), operands.MOVE_CONSTANT_LAST, 1e-5)
    assert (new and operators(new)) == expected


def test_an_integer_exponent_becomes_a_float():
    new = rewritten(model_of("y = Pow(x, two)", two=2), operands.FLOAT_EXPONENT, 1e-6)
    assert [tensor.data_type for tensor in new.graph.initializer] == [new.graph.initializer[0].FLOAT]


def test_a_conv_gets_a_bias():
    new = rewritten(model_of("y = Conv<strides=[4,4]>(x, w)", w=weights(2, 4, 4, 4)), operands.ADD_ZERO_BIAS, 1e-6)
    assert len(new.graph.node[0].input) == 3


@pytest.mark.parametrize(("order", "inputs"), [("a, b, x", 2), ("a, x, b", None)])
def test_only_neighbouring_constants_are_joined(order, inputs):
    model = model_of(f"y = Concat<axis=1>({order})", a=weights(1, 1, 8, 8), b=weights(1, 2, 8, 8))
    new = rewritten(model, operands.JOIN_CONSTANTS)
    assert (new and len(new.graph.node[0].input)) == inputs
