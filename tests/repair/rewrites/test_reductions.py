import numpy as np
import pytest
from repair_models import every_opset, model_of, operators, rewritten

from tidldiag.repair.inference import fixed_shapes
from tidldiag.repair.rewrites import reductions


def mean(axes, opset, attributes="", inputs="float[1,3,4,5] x"):
    is_input = axes and opset >= 18
    listed = ", ".join(filter(None, [attributes, f"axes={axes}" if axes and not is_input else ""]))
    call = f"ReduceMean{f'<{listed}>' if listed else ''}(x{', axes' if is_input else ''})"
    return model_of(f"y = {call}", inputs, opset=opset, **({"axes": axes} if is_input else {}))


@every_opset
@pytest.mark.parametrize(("keepdims", "between"), [("", [1, 3]), ("keepdims=0", [1, 3, 1])])
@pytest.mark.parametrize("axes", [[2, 3], [-1, -2]])
def test_one_mean_is_followed_by_a_reshape_that_changes_the_rank(axes, keepdims, between, opset):
    new = rewritten(mean(axes, opset, keepdims), reductions.FLATTEN, 1e-6)
    assert operators(new) == ["Reshape", "ReduceMean", "Reshape"]
    assert fixed_shapes(new.graph)[new.graph.node[1].output[0]] == between


@pytest.mark.parametrize("call", ["GlobalAveragePool", "AveragePool<kernel_shape=[40,33]>"])
def test_a_pool_over_the_whole_input_is_flattened(call):
    new = rewritten(model_of(f"y = {call}(x)", "float[1,2,40,33] x"), reductions.FLATTEN, 1e-5)
    assert operators(new) == ["Reshape", "ReduceMean", "Reshape"]


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (mean([2, 3], 13), ["GlobalAveragePool"]),
        (mean([2, 3], 18, "keepdims=0"), ["GlobalAveragePool", "Flatten"]),
        (
            model_of("y = AveragePool<kernel_shape=[25,5], strides=[25,5]>(x)", "float[1,2,25,5] x"),
            ["GlobalAveragePool"],
        ),
    ],
)
def test_a_mean_becomes_a_global_pool(model, expected):
    assert operators(rewritten(model, reductions.TO_GLOBAL_POOL, 1e-6)) == expected


@pytest.mark.parametrize(
    "model",
    [
        mean([2], 13),
        mean([1, 3], 13),
        mean([], 18, "noop_with_empty_axes=1"),
        mean([2, 3], 13, inputs="int32[2,3,4,5] x"),
        mean([2, 3], 13, inputs="float[1,3,H,W] x"),
        model_of("y = ReduceMean(x, axes)", "float[2,3,4,5] x, int64[2] axes", opset=18),
        model_of("y = ReduceMean(x, axes)", "float[2,3,4,5] x, int64[2] axes", opset=18, axes=np.array([2, 3])),
        model_of("y = AveragePool<kernel_shape=[8,8], pads=[1,1,1,1]>(x)"),
    ],
    ids=["one axis", "other axes", "no-op", "integers", "symbolic", "computed", "axes that are a default", "padded"],
)
def test_other_means_are_left_alone(model):
    assert rewritten(model, reductions.FLATTEN) is None


@every_opset
def test_a_reduction_gets_a_reshape(opset):
    assert operators(rewritten(mean([1], opset), reductions.RESHAPE_AFTER)) == ["ReduceMean", "Reshape"]


@pytest.mark.parametrize(
    ("rewrite", "body", "expected"),
    [
        ("FLATTEN", "y = ReduceSum(x, inner)", "Reshape ReduceSum Reshape"),
        ("FLATTEN", "y = ReduceMean<axes=[1,2,3], keepdims=0>(x)", "Reshape ReduceMean Reshape"),
        ("FLATTEN", "m = ReduceMean<axes=[1,2]>(x) y = MaxPool<kernel_shape=[1,3]>(m)", None),
        ("EXTREME_OVER_HEIGHT", "y = ReduceMin<axes=[1], keepdims=0>(x)", "Reshape ReduceMin Reshape"),
        ("EXTREME_OVER_HEIGHT", "y = GlobalMaxPool(x)", "Reshape ReduceMax Reshape"),
        ("EXTREME_OVER_HEIGHT", "y = ReduceMax<axes=[1,3]>(x)", None),
        ("KEEP_ARGMAX_AXIS", "y = ArgMax<axis=1, keepdims=0>(x)", "ArgMax Reshape"),
    ],
)
def test_other_reductions_are_reshaped(rewrite, body, expected):
    new = rewritten(model_of(body, inner=[1, 2]), getattr(reductions, rewrite), 1e-5)
    assert (new and " ".join(operators(new))) == expected
