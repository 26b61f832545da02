import pytest
from repair_models import model_of

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.repair.inference import inferred
from tidldiag.repair.rewrites.input_shapes import with_input_shapes


def shapes_after(inputs, **shapes):
    new, _ = with_input_shapes(model_of("y = Relu(x)", inputs), shapes)
    return " ".join(map(str, graph_of(new).variable_inputs()))


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ("float[N,3,8,8] x", "[1, 3, 8, 8]"),
        ("float[?,3,?,8] x", "[1, 3, ?, 8]"),
        ("float[-1,10] x", "[1, 10]"),
        ("float[sequence,batch,8] x", "[sequence, 1, 8]"),
        ("float[N,8] x, float[2,N] state", "[1, 8] [2, 1]"),
        ("float[proposals,4] boxes, float[N,3,8,8] x", "[proposals, 4] [1, 3, 8, 8]"),
        ("float[?,3,8,8] x, float[?,4] boxes", "[1, 3, 8, 8] [?, 4]"),
        ("float[1,3,8,8] x, float[N,4] boxes", "[1, 3, 8, 8] [N, 4]"),
        ("float[M,4] x", "[M, 4]"),
        ("float[N,N] x", "[N, N]"),
        ("float[N] x", "[N]"),
    ],
)
def test_only_one_batch_is_guessed(inputs, expected):
    assert shapes_after(inputs) == expected


def test_an_output_that_uses_the_batchs_symbol_for_another_size_keeps_it():
    model = model_of("found = NonZero(x) y = Transpose(found)", "float[N,3,8,8] x")
    model.graph.output[0].type.tensor_type.shape.dim[0].dim_param = "N"
    new, _ = with_input_shapes(model, {})
    assert graph_of(inferred(new)).tensor("y").shape == ("N", 4)


def test_given_sizes_go_to_every_input_with_their_symbols():
    assert shapes_after("float[batch,length] x, int64[batch,length] mask", x=[2, 16]) == "[2, 16] [2, 16]"


def test_one_symbol_may_be_given_two_sizes():
    assert shapes_after("float[1,S,S] x, float[S] other", x=[1, 4, 6]) == "[1, 4, 6] [S]"


def test_an_input_without_a_shape_gets_one():
    model = model_of("y = Relu(x)")
    model.graph.input[0].type.tensor_type.ClearField("shape")
    new, changes = with_input_shapes(model, {"x": [1, 5]})
    assert (graph_of(new).tensor("x").shape, [change.rewrite for change in changes]) == ((1, 5), ["set-shapes"])


@pytest.mark.parametrize(
    ("shapes", "says"),
    [({"images": [1]}, "its inputs are `x`"), ({"x": [1, 3]}, r"\[N, 3, H\]"), ({"x": [1, 4, 8]}, "does not fit")],
)
def test_a_shape_that_does_not_fit_is_refused(shapes, says):
    with pytest.raises(UsageError, match=says):
        shapes_after("float[N,3,H] x", **shapes)
