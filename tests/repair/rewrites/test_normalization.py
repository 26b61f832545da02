import pytest
from repair_models import model_of, operators, rewritten

from tidldiag.repair.inference import fixed_shapes
from tidldiag.repair.rewrites import normalization


@pytest.mark.parametrize(
    ("axis", "opset", "flat"), [(1, 17, [1, 1, 4, 64]), (-3, 13, [1, 1, 4, 64]), (2, 11, [1, 4, 1, 64])]
)
def test_a_softmax_is_reshaped(axis, opset, flat):
    new = rewritten(model_of(f"y = Softmax<axis={axis}>(x)", opset=opset), normalization.RESHAPE_SOFTMAX, 1e-6)
    assert operators(new) == ["Reshape", "Softmax", "Reshape"]
    assert fixed_shapes(new.graph)[new.graph.node[1].output[0]] == flat


def test_a_softmax_over_the_channels_of_one_pixel_goes_onto_the_last_axis():
    new = rewritten(model_of("y = Softmax<axis=1>(x)", "float[1,10,1,1] x"), normalization.RESHAPE_SOFTMAX, 1e-6)
    assert fixed_shapes(new.graph)[new.graph.node[1].output[0]] == [1, 1, 1, 10]


def test_the_softmax_of_a_dfl_head_goes_before_its_transpose():
    model = model_of("t = Transpose<perm=[0,2,1,3]>(x) y = Softmax<axis=1>(t)")
    assert operators(rewritten(model, normalization.RESHAPE_SOFTMAX, 1e-6)) == ["Softmax", "Transpose"]


def layer_norm(axis=1, power=2.0, inputs="float[1,4,8,8] x"):
    body = f"""mean = ReduceMean<axes=[{axis}]>(x) centred = Sub(x, mean) square = Pow(centred, power)
        variance = ReduceMean<axes=[{axis}]>(square) safe = Add(variance, tiny) root = Sqrt(safe)
        y = Div(centred, root)"""
    return model_of(body, inputs, power=power, tiny=1e-5)


def test_a_layer_norm_over_the_channels_moves_to_the_last_axis():
    new = rewritten(layer_norm(), normalization.MOVE_LAYER_NORM, 1e-4)
    assert operators(new) == ["Transpose", "Reshape", *operators(layer_norm()), "Reshape", "Transpose"]


def test_a_sequence_gets_a_height_for_that():
    new = rewritten(layer_norm(-2, inputs="float[1,4,9] x"), normalization.MOVE_LAYER_NORM, 1e-4)
    assert operators(new)[:3] == operators(new)[-3:] == ["Reshape", "Transpose", "Reshape"]


@pytest.mark.parametrize("model", [layer_norm(axis=2), layer_norm(power=4.0)])
def test_another_formula_is_left_alone(model):
    assert rewritten(model, normalization.MOVE_LAYER_NORM) is None
