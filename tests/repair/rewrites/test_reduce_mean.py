import numpy as np
import pytest
from repair_models import every_opset, model_of, operators, rewritten

from tidldiag.repair.rewrites import global_pool, reduce_mean


def mean(axes, opset, attributes="", inputs="float[2,3,4,5] x"):
    is_input = axes and opset >= 18
    listed = ", ".join(filter(None, [attributes, f"axes={axes}" if axes and not is_input else ""]))
    call = f"ReduceMean{f'<{listed}>' if listed else ''}(x{', axes' if is_input else ''})"
    return model_of(f"y = {call}", inputs, opset=opset, **({"axes": axes} if is_input else {}))


@every_opset
@pytest.mark.parametrize("keepdims", ["", "keepdims=0", "keepdims=1"])
@pytest.mark.parametrize("axes", [[2, 3], [-1, -2], [3, 1], [0, -1, 2], []])
def test_each_axis_gets_its_own_mean(axes, keepdims, opset):
    new = rewritten(mean(axes, opset, keepdims), reduce_mean, 1e-6)
    assert operators(new) == ["ReduceMean"] * (len(axes) or 4)


@pytest.mark.parametrize(
    "model",
    [
        mean([2], 13),
        mean([3, -1], 13),
        mean([], 18, "noop_with_empty_axes=1"),
        mean([2, 3], 13, inputs="int32[2,3,4,5] x"),
        model_of("y = ReduceMean(x, axes)", "float[2,3,4,5] x, int64[2] axes", opset=18),
        model_of("y = ReduceMean(x, axes)", "float[2,3,4,5] x, int64[2] axes", opset=18, axes=np.array([2, 3])),
    ],
    ids=["one axis", "one axis twice", "no-op", "integers", "computed axes", "axes that a caller may override"],
)
def test_other_means_are_left_alone(model):
    assert rewritten(model, reduce_mean) is None


@every_opset
@pytest.mark.parametrize(("shape", "means"), [("1,2,2000", 1), ("1,2,40,33", 2), ("2,2,11,12,13", 3)])
def test_a_global_pool_becomes_a_mean_for_each_axis(shape, means, opset):
    new = rewritten(model_of("y = GlobalAveragePool(x)", f"float[{shape}] x", opset=opset), global_pool, 1e-5)
    assert operators(new) == ["ReduceMean"] * means
