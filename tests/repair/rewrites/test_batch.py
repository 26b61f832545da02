import pytest
from repair_models import model_of

from tidldiag.evidence.model.onnx.conversion import graph_of
from tidldiag.repair.inference import inferred
from tidldiag.repair.rewrites.batch import with_fixed_batch


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("N,3,8,8", "[1, 3, 8, 8]"),
        ("?,3,?,8", "[1, 3, ?, 8]"),
        ("-1,10", "[1, 10]"),
        ("batch_size,3,height,width", "[1, 3, height, width]"),
        ("sequence,batch,8", "[sequence, 1, 8]"),
        ("batch", "[1]"),
        ("1,3,H,W", None),
        ("num_points,4", None),
        ("S,S", None),
        ("samples", None),
    ],
)
def test_only_a_batch_is_fixed(given, expected):
    new = with_fixed_batch(model_of("y = Relu(x)", f"float[{given}] x"))
    assert (new and str(graph_of(new).tensor("x"))) == expected


def test_the_batch_is_fixed_wherever_its_symbol_stands():
    model = model_of("y = Relu(x) z = Relu(state)", "float[N,8] x, float[2,N,8] state", "y z")
    graph = graph_of(inferred(with_fixed_batch(model)))
    assert [graph.tensor(name).shape for name in ("y", "state", "z")] == [(1, 8), (2, 1, 8), (2, 1, 8)]
    assert graph_of(model).tensor("x").shape == ("N", 8)
