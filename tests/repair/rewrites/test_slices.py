import pytest
from repair_models import END, model_of, operators, rewritten

from tidldiag.repair.rewrites import slices


def sliced(starts, ends, axes, steps):
    return model_of("y = Slice(x, a, b, c, d)", "float[2,4,7,8] x", a=starts, b=ends, c=axes, d=steps)


@pytest.mark.parametrize(
    ("bounds", "expected"),
    [
        (([1], [END], [3], [2]), "Reshape Slice Reshape"),
        (([0], [END], [2], [2]), "Reshape Pad Reshape Slice Reshape"),
        (([3], [END], [-1], [3]), "Slice Reshape Slice Reshape"),
        (([1, 2], [-1, -2], [2, 3], [1, 1]), "Slice Slice"),
        (([1], [END], [1], [4]), "Slice"),
    ],
)
def test_a_slice_gets_one_axis_and_the_step_1(bounds, expected):
    assert operators(rewritten(sliced(*bounds), slices.SIMPLIFY)) == expected.split()


@pytest.mark.parametrize("bounds", [([6], [0], [2], [-2]), ([5], [2], [2], [2])], ids=["backwards", "empty"])
def test_other_slices_are_left_alone(bounds):
    assert rewritten(sliced(*bounds), slices.SIMPLIFY) is None


@pytest.mark.parametrize(
    ("attributes", "shape"),
    [
        ("kernel_shape=[2,2]", "1,4,7,8"),
        ("kernel_shape=[2,2], strides=[2,1], pads=[0,1,0,1]", "1,4,8,5"),
        ("kernel_shape=[5,5], strides=[2,2], pads=[2,2,2,2]", "2,3,7,8"),
        ("kernel_shape=[4], strides=[4]", "1,4,18"),
    ],
)
def test_a_max_pool_gives_the_same_values(attributes, shape):
    model = model_of(f"below = Neg(x) y = MaxPool<{attributes}>(below)", f"float[{shape}] x")
    assert "MaxPool" not in operators(rewritten(model, slices.MAX_POOL))


@pytest.mark.parametrize("attributes", ["pads=[0,0,1,1]", "dilations=[2,2]", "strides=[3,3], ceil_mode=1"])
def test_other_max_pools_are_left_alone(attributes):
    model = model_of(f"y = MaxPool<kernel_shape=[2,2], {attributes}>(x)", "float[1,4,7,7] x")
    assert rewritten(model, slices.MAX_POOL) is None
