import numpy as np
import pytest
from repair_models import model_of, weights

from tidldiag.core.errors import InputError
from tidldiag.repair.check import check_outputs
from tidldiag.repair.samples import read_samples, seeded_samples
from tidldiag.repair.tolerance import difference, varies

NUMBERS = {"zero": 0.0, "nearly": 1.00001, "off": 1.01, "huge": 1e6}


@pytest.mark.parametrize(
    ("old", "new", "verdict", "says"),
    [
        ("y = Identity(x)", "y = Mul(x, nearly)", "agree", ""),
        ("y = Identity(x)", "y = Mul(x, off)", "differ", "`y` differs by 9.9e-03, and 1e-03 is allowed"),
        ("y = Identity(x)", "y = Abs(x)", "differ", "`y` differs"),
        ("y = Identity(x)", "y = Flatten(x)", "differ", "another shape"),
        ("y = Abs(x)", "s = Sqrt(x) y = Mul(s, s)", "differ", "NaN"),
        ("y = Sqrt(x)", "r = Relu(x) y = Sqrt(r)", "agree", ""),
        ("a = Mul(x, huge) y = Sin(a)", "a = Mul(x, huge) y = Cos(a)", "unproven", "change in the last bit"),
        ("y = Mul(x, zero)", "y = Sub(x, x)", "unproven", "proves nothing"),
        ("y = Div(x, zero)", "y = Div(x, zero)", "unproven", "proves nothing"),
        ("z = Sub(x, x) y = Div(z, z)", "z = Sub(x, x) y = Div(z, zero)", "unproven", "proves nothing"),
        ("y = Add(w, zero)", "y = Identity(w)", "unproven", "proves nothing"),
    ],
)
def test_verdicts(old, new, verdict, says, tmp_path):
    check = check_outputs(*(model_of(body, **NUMBERS, w=weights(8)) for body in (old, new)), tmp_path)
    assert check.verdict == verdict
    assert says in check.why


@pytest.mark.parametrize(
    ("new", "verdict"),
    [("y = Mul(x, nearly) z = Mul(x, zero)", "agree"), ("y = Identity(x) z = Sub(x, x)", "unproven")],
)
def test_a_constant_output_matters_only_if_a_change_is_seen_through_it_alone(new, verdict, tmp_path):
    models = (model_of(body, outputs="y z", **NUMBERS) for body in ("y = Identity(x) z = Mul(x, zero)", new))
    assert check_outputs(*models, tmp_path).verdict == verdict


@pytest.mark.parametrize(("factor", "verdict"), [("nearly", "agree"), ("off", "unproven")])
def test_an_unstable_model_is_compared_layer_by_layer(factor, verdict, tmp_path):
    firsts = ("a = Identity(x)", f"a = Mul(x, {factor})")
    check = check_outputs(*(model_of(f"{first} b = Mul(a, huge) y = Sin(b)", **NUMBERS) for first in firsts), tmp_path)
    assert (check.verdict, check.by_layer) == (verdict, verdict == "agree")


def test_indices_into_a_batch_of_one_are_zero(tmp_path):
    model = model_of("y = Gather(x, ids)", "float[1,4] x, int64[6] ids")
    assert check_outputs(model, model, tmp_path).verdict == "agree"


def test_samples_with_indices_out_of_range_are_dropped(tmp_path):
    model = model_of("y = Gather(table, ids)", "int64[1,16] ids", table=weights(2, 4))
    check = check_outputs(model, model, tmp_path)
    assert (check.verdict, check.samples) == ("agree", 3)


@pytest.mark.parametrize(
    ("inputs", "body", "says"),
    [
        ("string[2] x", "y = Identity(x)", "not a tensor of floats"),
        ("float[99999,99999] x", "y = Relu(x)", "has more than"),
        ("float[7] x, int64[2] size", "y = Reshape(x, size)", "cannot be run on seeded inputs"),
    ],
)
def test_a_model_that_cannot_be_fed_is_unproven(inputs, body, says, tmp_path):
    check = check_outputs(model_of(body, inputs), model_of(body, inputs), tmp_path)
    assert check.verdict == "unproven"
    assert says in check.why


def test_samples_are_seeded_and_suit_each_type():
    graph = model_of("y = Relu(x)", "float16[2,H] x, bool flag, uint8[999] image, int32[9] mask").graph
    samples = seeded_samples(graph)
    np.testing.assert_equal(samples, seeded_samples(graph))
    assert [str(values.dtype) for values in samples[0].values()] == ["float16", "bool", "uint8", "int32"]
    assert {bool(sample["flag"]) for sample in samples} == {False, True}
    assert (samples[1]["image"].max(), set(samples[1]["mask"]), set(samples[3]["mask"])) == (255, {0, 1}, {1})


def test_large_values_do_not_hide_an_error_in_small_ones():
    expected = np.array([640, 0.5, 0.4, -1e9, 0.6], "float32")
    assert difference(expected, expected + np.array([0, 0.06, 0, 0, 0], "float32")) == pytest.approx(0.1)


def test_a_score_near_zero_is_measured_against_the_largest():
    expected = np.array([0.9, 0, 3e-8, 6e-8], "float32")
    assert difference(expected, expected[[0, 2, 1, 3]]) < 1e-4


@pytest.mark.parametrize(
    ("shape", "frames"), [((1, 4, 8, 8), 1), ((4, 8, 8), 1), ((3, 4, 8, 8), 3), ((20, 1, 4, 8, 8), 8)]
)
def test_real_frames_may_be_stacked_and_have_any_name(shape, frames, tmp_path):
    np.savez(tmp_path / "real.npz", np.zeros(shape))
    samples = read_samples(tmp_path / "real.npz", model_of("y = Relu(x)").graph)
    assert [(sample["x"].shape, sample["x"].dtype) for sample in samples] == [((1, 4, 8, 8), "float32")] * frames


@pytest.mark.parametrize(
    ("arrays", "says"),
    [
        ({"x": np.zeros(2)}, "no array for the input `ids`"),
        ({"x": np.zeros((2, 3)), "ids": np.zeros(2, int)}, r"shape \[2, 3\] for the input `x`, which takes \[2\]"),
        ({"x": np.zeros(2), "ids": np.zeros(2)}, "float64 values for the input `ids`"),
        ({"x": np.array([{}])}, "not a whole file of arrays of numbers"),
    ],
)
def test_real_inputs_that_do_not_fit_are_refused(arrays, says, tmp_path):
    np.savez(tmp_path / "real.npz", **arrays)
    with pytest.raises(InputError, match=says):
        read_samples(tmp_path / "real.npz", model_of("y = Relu(x)", "float[2] x, int64[2] ids").graph)


def test_integers_differ_by_their_share():
    assert difference(np.array([1, 2, 3, 4]), np.array([1, 2, 3, 900])) == 0.25


def test_an_output_that_moves_less_than_the_tolerance_does_not_vary():
    assert [varies([np.array([1.0, 2.0]), np.array([1.0, moved])]) for moved in (2.0001, 2.1)] == [False, True]
