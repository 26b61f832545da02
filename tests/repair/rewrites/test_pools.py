import pytest
from repair_models import POOL, every_opset, model_of, operators, rewritten

from tidldiag.repair.rewrites import pools


@every_opset
@pytest.mark.parametrize(
    ("attributes", "length"),
    [
        ("kernel_shape=[5,5], pads=[2,2,2,2]", 2),
        ("kernel_shape=[13,13], pads=[6,6,6,6], strides=[1,1], dilations=[1,1], ceil_mode=1", 6),
        ("kernel_shape=[7,7], pads=[3,0,3,0]", 3),
        ("kernel_shape=[7,7]", 3),
        ('kernel_shape=[5,5], auto_pad="SAME_UPPER"', 2),
        ('kernel_shape=[9,9], auto_pad="SAME_LOWER"', 4),
        ('kernel_shape=[5,5], auto_pad="VALID"', 2),
    ],
)
def test_the_chain_gives_the_same_values(attributes, length, opset):
    model = model_of(f"below = Neg(x) y = MaxPool<{attributes}>(below)", "float[2,3,7,10] x", opset=opset)
    assert operators(rewritten(model, pools.CASCADE)) == ["Neg", *["MaxPool"] * length]


@pytest.mark.parametrize("sort", ["int8", "uint8", "double", "float16"])
def test_any_type_is_pooled(sort):
    assert operators(rewritten(model_of(f"y = {POOL}(x)", f"{sort}[1,2,6,6] x"), pools.CASCADE)) == ["MaxPool"] * 2


def test_pools_of_one_tensor_share_a_chain():
    body = f"y = {POOL}(x) z = MaxPool<kernel_shape=[9,9], pads=[4,4,4,4]>(x)"
    assert operators(rewritten(model_of(body, outputs="z y"), pools.CASCADE)) == ["MaxPool"] * 4


@pytest.mark.parametrize(
    "body",
    [
        "y = MaxPool<kernel_shape=[3,3]>(x)",
        "y = MaxPool<kernel_shape=[6,6]>(x)",
        "y = MaxPool<kernel_shape=[5,7]>(x)",
        "y = MaxPool<kernel_shape=[5,5], strides=[1,2]>(x)",
        "y = MaxPool<kernel_shape=[5,5], dilations=[2,2], pads=[2,2,2,2]>(x)",
        "y = MaxPool<kernel_shape=[5,5], pads=[3,3,3,3]>(x)",
        "y = MaxPool<kernel_shape=[5,5], pads=[0,0,2,2]>(x)",
        f"y, indices = {POOL}(x)",
    ],
)
def test_other_pools_are_left_alone(body):
    assert rewritten(model_of(body), pools.CASCADE) is None


@pytest.mark.parametrize("window", ["pads=[1,1,1,1]", "pads=[1,1,1,1], strides=[2,2]", 'auto_pad="SAME_UPPER"'])
@pytest.mark.parametrize(("counts", "expected"), [(1, ["Conv"]), (0, ["Conv", "Mul"])])
def test_an_average_pool_becomes_a_depthwise_conv(window, counts, expected):
    body = f"y = AveragePool<kernel_shape=[3,3], count_include_pad={counts}, {window}>(x)"
    assert operators(rewritten(model_of(body, "float[1,4,7,8] x"), pools.AVERAGE_TO_CONV, 1e-5)) == expected


def test_an_average_pool_whose_ceil_mode_adds_a_window_is_left_alone():
    model = model_of("y = AveragePool<kernel_shape=[3,3], strides=[2,2], ceil_mode=1>(x)")
    assert rewritten(model, pools.AVERAGE_TO_CONV) is None


@pytest.mark.parametrize("counts", [0, 1])
@pytest.mark.parametrize("window", ["kernel_shape=[3,2], strides=[3,2]", "kernel_shape=[4,4], pads=[1,2,3,0]"])
def test_any_average_pool_becomes_two_products(window, counts):
    model = model_of(f"y = AveragePool<{window}, count_include_pad={counts}>(x)", "float[1,4,7,8] x")
    assert operators(rewritten(model, pools.AVERAGE_TO_MATMUL, 1e-5)) == ["MatMul", "MatMul"]
