import pytest
from repair_models import END, every_opset, model_of, operators, rewritten

from tidldiag.repair.rewrites import focus

CONSTANTS = {"zero": [0], "one": [1], "two": [2], "three": [3], "last": [-1], "end": [END]}
CHAINS = """even = Slice(x, zero, end, two, two) odd = Slice(x, one, end, two, two)
    a = Slice(even, zero, end, three, two) b = Slice(odd, zero, end, last, two)
    c = Slice(even, one, end, three, two) d = Slice(odd, one, end, three, two)"""
FOCUS = f"{CHAINS} y = Concat<axis=1>(a, b, c, d)"


def layer(body=FOCUS, inputs="float[2,3,6,8] x", **more):
    return model_of(body, inputs, **CONSTANTS, **more)


@every_opset
@pytest.mark.parametrize("join", ["<axis=1>(a, b, c, d)", "<axis=-3>(d, a, c, b)", "<axis=1>(b, c, b)"])
def test_the_pieces_may_come_in_any_order(join, opset):
    new = rewritten(layer(f"{CHAINS} y = Concat{join}", opset=opset), focus.TO_CONV)
    assert operators(new) == ["Conv"]
    assert len(new.graph.initializer) == 1


def test_a_slice_may_cut_both_axes():
    body = "a = Slice(x, s, e, axes, steps) b = Slice(x, t, e, axes, steps) y = Concat<axis=1>(a, b)"
    model = model_of(body, s=[0, 1], t=[1, -8], e=[99, 8], axes=[3, 2], steps=[2, 2])
    assert operators(rewritten(model, focus.TO_CONV)) == ["Conv"]


def test_slices_that_are_needed_elsewhere_stay():
    assert operators(rewritten(layer(outputs="y odd"), focus.TO_CONV)) == ["Slice", "Conv"]


def test_a_crop_before_the_layer_stays():
    model = layer(f"x = Slice(image, two, end, two, one) {FOCUS}", "float[1,3,8,8] image")
    assert operators(rewritten(model, focus.TO_CONV)) == ["Slice", "Conv"]


@pytest.mark.parametrize(
    "model",
    [
        layer(FOCUS.replace("axis=1", "axis=2")),
        layer(FOCUS.replace("odd = Slice(x", "odd = Slice(z"), "float[1,3,6,8] x, float[1,3,6,8] z"),
        layer(FOCUS.replace("(x, zero, end", "(x, two, end").replace("(x, one, end", "(x, three, end")),
        layer(f"{CHAINS} y = Concat<axis=1>(a, z)", "float[1,3,6,8] x, float[1,3,3,4] z"),
        layer(f"{CHAINS} y = Concat<axis=1>(a, a)", "float[1,3,7,8] x"),
        layer(inputs="uint8[1,3,6,8] x"),
        layer(inputs="float[1,3,H,8] x"),
    ],
    ids=["other axis", "two sources", "late start", "other input", "odd height", "integers", "symbolic height"],
)
def test_other_slices_are_left_alone(model):
    assert rewritten(model, focus.TO_CONV) is None
