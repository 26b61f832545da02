import pytest
from repair_models import every_opset, model_of, operators, rewritten

from tidldiag.repair.rewrites import reflect_pad

PAD = 'y = Pad<mode="reflect">(x, pads)'


@every_opset
@pytest.mark.parametrize("sort", ["float", "uint8"])
@pytest.mark.parametrize(
    "pads", [[0, 0, 1, 1, 0, 0, 1, 1], [0, 0, 3, 0, 0, 0, 1, 2], [0, 0, 0, 0, 0, 0, 0, 4], [0, 2, 3, 4, 0, 1, 3, 4]]
)
def test_the_border_is_the_same(pads, sort, opset):
    new = rewritten(model_of(PAD, f"{sort}[1,3,4,5] x", opset=opset, pads=pads), reflect_pad.REWRITE)
    assert set(operators(new)) == {"Slice", "Concat"}


def test_the_pads_may_name_their_axes():
    model = model_of(
        'y = Pad<mode="reflect">(x, pads, value, axes)', opset=18, pads=[1, 2, 0, 3], value=0.0, axes=[-1, 2]
    )
    assert operators(rewritten(model, reflect_pad.REWRITE)).count("Concat") == 2


@pytest.mark.parametrize("opset", [9, 10])
def test_the_pads_may_be_an_attribute(opset):
    model = model_of('y = Pad<mode="reflect", pads=[0,0,1,0,0,0,1,0]>(x)', opset=opset)
    assert operators(rewritten(model, reflect_pad.REWRITE)) == ["Slice", "Slice", "Concat"]


@pytest.mark.parametrize(
    "model",
    [
        model_of(PAD.replace("reflect", "edge"), pads=[0, 0, 1, 1, 0, 0, 1, 1]),
        model_of(PAD, pads=[0, 0, -1, 1, 0, 0, 1, 1]),
        model_of(PAD, pads=[0, 0, 8, 0, 0, 0, 0, 0]),
        model_of(PAD, pads=[0] * 8),
        model_of(PAD, "float[1,1,1,99] x", pads=[0, 0, 0, 12, 0, 0, 0, 12]),
        model_of(PAD, "float[1,4,H,8] x", pads=[0, 0, 1, 1, 0, 0, 1, 1]),
        model_of(PAD, "float[1,4,8,8] x, int64[8] pads"),
    ],
    ids=["edge", "crop", "wider than the tensor", "no border", "wide border", "symbolic height", "computed pads"],
)
def test_other_pads_are_left_alone(model):
    assert rewritten(model, reflect_pad.REWRITE) is None
