import pytest
from repair_models import model_of, operators, rewritten

from tidldiag.repair.rewrites import axes


def of_two(op, first, second):
    return model_of(f"y = {op}(a, b)", f"float[{first}] a, float[{second}] b")


@pytest.mark.parametrize(
    ("axis", "first", "second", "fits"),
    [(1, "2,1,3,4,5", "2,2,3,4,5", True), (-4, "1,3,4,5", "2,3,4,5", True), (1, "1,3,4,5", "1,2,4,5", False)],
)
def test_a_concat_over_an_outer_axis_moves_to_the_height(axis, first, second, fits):
    assert bool(rewritten(of_two(f"Concat<axis={axis}>", first, second), axes.CONCAT)) == fits


@pytest.mark.parametrize(("second", "fits"), [("2,3,2,5,6", True), ("5,6", True), ("3,1,5,6", False)])
def test_batch_axes_are_joined_unless_they_are_broadcast(second, fits):
    assert bool(rewritten(of_two("MatMul", "2,3,2,4,5", second), axes.MATMUL, 1e-5)) == fits


@pytest.mark.parametrize(
    ("equation", "first", "second"),
    [
        ("bhid,bhjd->bhij", "2,3,4,5", "2,3,6,5"),
        ("bchw, bqc -> bqhw", "1,3,4,5", "1,6,3"),
        ("abc,cbd->da", "2,3,4", "4,3,5"),
    ],
)
def test_a_product_of_two_tensors_becomes_a_matmul(equation, first, second):
    new = rewritten(of_two(f'Einsum<equation="{equation}">', first, second), axes.EINSUM, 1e-5)
    assert set(operators(new)) == {"Transpose", "Reshape", "MatMul"}


@pytest.mark.parametrize("equation", ["ij,jk", "...j,jk->...k", "ii,ik->k", "ij,jk->k"])
def test_other_equations_stay(equation):
    assert rewritten(of_two(f'Einsum<equation="{equation}">', "3,3", "3,3"), axes.EINSUM) is None
