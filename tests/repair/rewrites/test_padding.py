import pytest
from repair_models import conv, every_opset, model_of, operators, rewritten, weights

from tidldiag.repair.rewrites import padding

PAD = 'y = Pad<mode="reflect">(x, pads)'


@every_opset
@pytest.mark.parametrize("sort", ["float", "uint8"])
@pytest.mark.parametrize(
    "pads", [[0, 0, 1, 1, 0, 0, 1, 1], [0, 0, 3, 0, 0, 0, 1, 2], [0, 0, 0, 0, 0, 0, 0, 4], [0, 2, 3, 4, 0, 1, 3, 4]]
)
def test_the_border_is_the_same(pads, sort, opset):
    new = rewritten(model_of(PAD, f"{sort}[1,3,4,5] x", opset=opset, pads=pads), padding.BUILD_REFLECTION)
    assert set(operators(new)) == {"Slice", "Concat"}


def test_the_pads_may_name_their_axes():
    model = model_of(
        'y = Pad<mode="reflect">(x, pads, value, axes)', opset=18, pads=[1, 2, 0, 3], value=0.0, axes=[-1, 2]
    )
    assert operators(rewritten(model, padding.BUILD_REFLECTION)).count("Concat") == 2


def test_an_edge_is_repeated():
    model = model_of(PAD.replace("reflect", "edge"), pads=[0, 0, 2, 0, 0, 0, 9, 0])
    assert operators(rewritten(model, padding.BUILD_REFLECTION)) == ["Slice", "Slice", "Concat"]


@pytest.mark.parametrize("opset", [9, 10])
def test_the_pads_may_be_an_attribute(opset):
    model = model_of('y = Pad<mode="reflect", pads=[0,0,1,0,0,0,1,0]>(x)', opset=opset)
    assert operators(rewritten(model, padding.BUILD_REFLECTION)) == ["Slice", "Slice", "Concat"]


@pytest.mark.parametrize(
    "model",
    [
        model_of(PAD.replace("reflect", "constant"), pads=[0, 0, 1, 1, 0, 0, 1, 1]),
        model_of(PAD, pads=[0, 0, -1, 1, 0, 0, 1, 1]),
        model_of(PAD, pads=[0, 0, 8, 0, 0, 0, 0, 0]),
        model_of(PAD, pads=[0] * 8),
        model_of(PAD, "float[1,1,1,99] x", pads=[0, 0, 0, 12, 0, 0, 0, 12]),
        model_of(PAD, "float[1,4,H,8] x", pads=[0, 0, 1, 1, 0, 0, 1, 1]),
        model_of(PAD, "float[1,4,8,8] x, int64[8] pads"),
    ],
    ids=["constant", "crop", "wider than the tensor", "no border", "wide border", "symbolic height", "computed pads"],
)
def test_other_pads_are_left_alone(model):
    assert rewritten(model, padding.BUILD_REFLECTION) is None


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("p = Pad(x, pads) y = Conv<strides=[2,2], pads=[1,0,1,0]>(p, w)", ["Pad", "Conv"]),
        ("p = Pad(x, pads) y = Conv<strides=[2,2]>(p, w)", ["Conv"]),
        ("r = Relu(x) p = Pad(r, pads) y = MaxPool<kernel_shape=[3,3], strides=[2,2]>(p)", ["Relu", "MaxPool"]),
        ("p = Pad(x, pads) y = MaxPool<kernel_shape=[3,3]>(p)", None),
        ("p = Pad(x, pads, one) y = Conv(p, w)", None),
        ('p = Pad<mode="edge">(x, pads) y = Conv(p, w)', None),
    ],
)
def test_a_pad_moves_into_the_next_node_if_that_keeps_the_border(body, expected):
    new = rewritten(model_of(body, pads=[0] * 6 + [1, 1], w=weights(4, 4, 3, 3), one=1.0), padding.MERGE_PAD, 1e-5)
    assert (new and operators(new)) == expected


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ("pads=[2,2,0,0]", "Pad Conv"),
        ("pads=[1,1,0,0]", "Pad Reshape Conv"),
        ("pads=[0,1,1,1], strides=[2,2]", "Conv Slice"),
        ("pads=[2,1,0,2], strides=[2,2]", "Conv Slice Slice"),
    ],
)
def test_uneven_pads_leave_the_conv(attributes, expected):
    assert operators(rewritten(conv([3, 3], attributes), padding.EVEN_PADS, 1e-5)) == expected.split()


@pytest.mark.parametrize(("kernel", "stride"), [(3, 2), (5, 4)])
def test_a_transposed_conv_is_computed_larger_and_cut(kernel, stride):
    body = f"y = ConvTranspose<strides=[{stride},{stride}], pads=[1,1,1,1]>(x, w)"
    new = rewritten(model_of(body, w=weights(4, 4, kernel, kernel)), padding.CROP_TRANSPOSED, 1e-5)
    assert operators(new) == ["ConvTranspose", "Slice", "Slice"]


@pytest.mark.parametrize(("value", "expected"), [(1.0, ["Pad", "Add"]), (-1e9, None)])
def test_a_small_border_value_is_added(value, expected):
    new = rewritten(model_of("y = Pad(x, pads, v)", pads=[0, 0, 1, 0, 0, 0, 0, 2], v=value), padding.ADD_BORDER)
    assert (new and operators(new)) == expected


@pytest.mark.parametrize(("value", "width", "fits"), [("-inf", 1, True), ("-inf", 3, False), ("-1", 1, False)])
def test_the_edge_stands_for_minus_infinity_before_a_max_pool(value, width, fits):
    body = "p = Pad(x, pads, value) y = MaxPool<kernel_shape=[3,3], strides=[2,2]>(p)"
    model = model_of(body, pads=[0, 0, 0, 1, 0, 0, width, width], value=float(value))
    assert bool(rewritten(model, padding.REPEAT_EDGE)) == fits
