import numpy as np
import pytest
from repair_models import model_of, operators, rewritten, weights

from tidldiag.repair.rewrites import fusions

CONSTANTS = {
    "w": weights(6, 2, 3, 3),
    "six": 6.0,
    "channels": weights(4, 1, 1),
    "columns": weights(8),
    "eight": np.arange(1.0, 9.0),
    "scales": weights(1, 8, 1, 1),
}
JOINED = "n = Neg(x) j = Concat<axis=1>(x, n)"


@pytest.mark.parametrize(
    ("rewrite", "body", "expected"),
    [
        ("SPLIT_TO_SLICES", "a, b = Split<axis=1>(x) s = Sigmoid(b) y = Mul(a, s)", "Slice Slice Sigmoid Mul"),
        ("RELU_TO_MAX", "y = Relu(x)", "Max"),
        ("RELU_BEFORE_SILU", "s = Sigmoid(x) m = Mul(s, x) y = Relu(m)", "Relu Sigmoid Mul"),
        ("RELU_BEFORE_SILU", "n = Neg(x) s = Sigmoid(n) m = Mul(s, x) y = Relu(m)", None),
        ("FOLD_SCALE", "s = Div(x, six) y = Conv<group=2>(s, w)", "Conv"),
        ("FOLD_SCALE", "s = Mul(channels, x) y = Conv<group=2>(s, w)", "Conv"),
        ("FOLD_SCALE", "s = Mul(x, columns) y = Conv<group=2>(s, w)", None),
        ("FOLD_SCALE", "s = Div(six, x) y = Conv<group=2>(s, w)", None),
        ("SEPARATE", "s = Add(x, six) y = Conv<group=2, pads=[1,1,1,1]>(s, w)", "Add Reshape Conv"),
        ("SPLIT_BATCH_NORM", f"{JOINED} y = Mul(j, scales)", "Neg Mul Mul Concat"),
        (
            "SPLIT_BATCH_NORM",
            f"{JOINED} y = BatchNormalization<epsilon=0.5>(j, columns, eight, columns, eight)",
            "Neg BatchNormalization BatchNormalization Concat",
        ),
    ],
)
def test_the_new_nodes_give_the_same_values(rewrite, body, expected):
    new = rewritten(model_of(body, **CONSTANTS), getattr(fusions, rewrite), 1e-4)
    assert (new and " ".join(operators(new))) == expected
