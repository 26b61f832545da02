import pytest
from repair_models import model_of, operators, rewritten

from tidldiag.repair.rewrites import resize


@pytest.mark.parametrize("mode", ["align_corners", "half_pixel", "pytorch_half_pixel", "asymmetric"])
@pytest.mark.parametrize(
    ("inputs", "values"), [(",,s", [1.0, 1.0, 8.0, 8.0]), (",,s", [1.0, 1.0, 1.5, 2.5]), (",,,s", [1, 2, 1, 3])]
)
def test_two_products_give_the_same_pixels(mode, inputs, values):
    body = f'y = Resize<mode="linear", coordinate_transformation_mode="{mode}">(x{inputs})'
    new = rewritten(model_of(body, "float[1,2,5,7] x", s=values), resize.TO_MATMUL, 1e-5)
    assert operators(new) == ["MatMul", "MatMul"]


@pytest.mark.parametrize("mode", ["align_corners", "half_pixel", "asymmetric"])
@pytest.mark.parametrize("rounding", ["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"])
def test_the_nearest_pixel_is_the_same(mode, rounding):
    body = f'y = Resize<nearest_mode="{rounding}", coordinate_transformation_mode="{mode}">(x,,,s)'
    new = rewritten(model_of(body, "float[1,2,13,8] x", s=[1, 2, 25, 4]), resize.TO_MATMUL)
    assert operators(new) == ["MatMul", "MatMul"]


@pytest.mark.parametrize(("op", "opset"), [("Resize", 10), ("Upsample", 9)])
def test_old_opsets_have_asymmetric_positions(op, opset):
    model = model_of(f'y = {op}<mode="linear">(x, s)', opset=opset, s=[1.0, 1.0, 2.0, 2.0])
    assert operators(rewritten(model, resize.TO_MATMUL, 1e-5)) == ["MatMul", "MatMul"]


@pytest.mark.parametrize(
    ("attributes", "scales"),
    [
        ('mode="cubic", exclude_outside=1', [1, 1, 2, 2]),
        ('mode="linear", antialias=1', [1, 1, 0.5, 0.5]),
        ('mode="linear"', [1, 2, 2, 2]),
    ],
)
def test_other_resizes_are_left_alone(attributes, scales):
    model = model_of(f"y = Resize<{attributes}>(x,,s)", opset=18, s=list(map(float, scales)))
    assert rewritten(model, resize.TO_MATMUL) is None


@pytest.mark.parametrize("positions", ["half_pixel", "align_corners", "asymmetric"])
def test_a_cubic_resize_weighs_four_pixels(positions):
    body = f'y = Resize<mode="cubic", coordinate_transformation_mode="{positions}">(x, , , sizes)'
    assert operators(rewritten(model_of(body, sizes=[1, 4, 13, 6]), resize.TO_MATMUL, 1e-4)) == ["MatMul", "MatMul"]
