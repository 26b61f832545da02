import pytest
from repair_models import POOL, every_opset, model_of, operators, rewritten

from tidldiag.repair.rewrites import max_pool


@every_opset
@pytest.mark.parametrize(
    ("attributes", "pools"),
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
def test_the_chain_gives_the_same_values(attributes, pools, opset):
    model = model_of(f"below = Neg(x) y = MaxPool<{attributes}>(below)", "float[2,3,7,10] x", opset=opset)
    assert operators(rewritten(model, max_pool.REWRITE)) == ["Neg", *["MaxPool"] * pools]


@pytest.mark.parametrize("sort", ["int8", "uint8", "double", "float16"])
def test_any_type_is_pooled(sort):
    assert operators(rewritten(model_of(f"y = {POOL}(x)", f"{sort}[1,2,6,6] x"), max_pool.REWRITE)) == ["MaxPool"] * 2


def test_pools_of_one_tensor_share_a_chain():
    body = f"y = {POOL}(x) z = MaxPool<kernel_shape=[9,9], pads=[4,4,4,4]>(x)"
    assert operators(rewritten(model_of(body, outputs="z y"), max_pool.REWRITE)) == ["MaxPool"] * 4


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
    assert rewritten(model_of(body), max_pool.REWRITE) is None
