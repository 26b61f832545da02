import pytest

from tidldiag.evidence.model.graph import Tensor
from tidldiag.evidence.model.input_sizes import shape_arguments


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        ([("N", 3, 8, 8)], []),
        ([("batch", 3, "height", "width")], ["in0=1,3,HEIGHT,WIDTH"]),
        ([(-1, 3, "?", "p2o.DynamicDimension.1")], ["in0=1,3,SIZE,SIZE"]),
        ([("b", "length"), ("b",), ("b", "length")], ["in0=1,LENGTH", "in2=1,LENGTH"]),
        ([None], ["in0=SIZES"]),
        ([()], []),
    ],
)
def test_only_what_cannot_be_guessed_is_asked_for(shapes, expected):
    inputs = [Tensor(f"in{number}", "float", shape) for number, shape in enumerate(shapes)]
    assert list(shape_arguments(inputs).values()) == expected
