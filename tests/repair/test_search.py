import re
from functools import partial

import pytest
from onnx_models import UNOPTIMIZED
from repair_models import POOL, assert_equivalent, model_of, operators, pooled, weights

from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.tables import WRONG_FORMS
from tidldiag.repair.rewrites import NODE_REWRITES
from tidldiag.repair.search import Search


def search(model, folder, sdk=None, options=UNOPTIMIZED):
    return Search(model, folder, partial(predict, sdk=sdk, options=options), {})


def names(candidate):
    return [change.rewrite for change in candidate.changes]


def test_rewrites_that_gain_only_together_are_kept(tmp_path):
    body = 'pads = Concat<axis=0>(half, half) pad = Pad<mode="reflect">(x, pads) y = Relu(pad)'
    model = model_of(body, "float[N,4,8,8] x", half=[0, 0, 1, 1])
    best = search(model, tmp_path, options={}).best()
    assert (names(best), best.counts) == (["fix-batch", "save-optimized-graph", "replace-reflect-pad"], (0, 1))
    assert_equivalent(model, best.model)


def test_a_rewrite_that_is_not_needed_is_dropped(tmp_path):
    model = model_of(f"same = Identity(x) stem = Relu(same) y = {POOL}(stem)")
    best = search(model, tmp_path, options={}).best()
    assert (names(best), operators(best.model)[0]) == (["cascade-max-pool"], "Identity")


def test_missing_shapes_are_stored(tmp_path):
    model = model_of("a = Relu(x) y = Sigmoid(a)")
    del model.graph.value_info[:]
    best = search(model, tmp_path).best()
    assert (names(best), best.counts) == (["infer-shapes"], (0, 1))


def test_only_the_nodes_that_gain_are_replaced(tmp_path):
    body = """a = Relu(x) large = GlobalAveragePool(a) small = GlobalAveragePool(z)
        part = ReduceMean<axes=[2,3]>(a) whole = ReduceMean<keepdims=0>(a)"""
    best = search(model_of(body, "float[1,2,40,40] x, float[1,2,4,4] z", "large small part whole"), tmp_path).best()
    assert {change.rewrite: change.nodes for change in best.changes} == {
        "flatten-mean": ("large", "part"),
    }


def test_the_release_decides_what_gains(tmp_path):
    model = model_of("a = Relu(x) y = ReduceMean<axes=[2,3]>(a)", "float[1,2,40,40] x")
    assert search(model, tmp_path, "10.1").best() is None
    assert search(model, tmp_path, "11.2").best().counts == (0, 1)


@pytest.mark.parametrize(
    "listed", [{"deny_list:layer_name": "pool"}, {"deny_list": "MaxPool"}, {"allow_list:layer_name": "stem,y"}]
)
def test_a_node_that_the_user_keeps_on_arm_is_left_alone(listed, tmp_path):
    assert search(pooled(), tmp_path, options=UNOPTIMIZED | listed).best() is None


def test_a_quantized_node_is_left_alone(tmp_path):
    body = f"q = QuantizeLinear(x, scale) d = DequantizeLinear(q, scale) pool = {POOL}(d) y = Relu(pool)"
    options = UNOPTIMIZED | {"advanced_options:prequantized_model": 1}
    found = search(model_of(body, scale=0.1), tmp_path, options=options)
    assert found.best() is None
    assert [why.fixable for why in found.original.prediction.partition.on_arm.values()] == [False]


@pytest.mark.parametrize(
    ("body", "rewrite"),
    [
        (f"b = {POOL}(a)", "cascade-max-pool"),
        ("b = GlobalAveragePool(a)", "flatten-mean"),
        ("b = ReduceMean<axes=[2,3]>(a)", "flatten-mean"),
        ("b = Conv<kernel_shape=[3,3], strides=[2,1]>(a, w3)", "slice-conv-stride"),
        ("b = Conv<kernel_shape=[6,6], strides=[2,2], pads=[2,2,2,2]>(a, w6)", "widen-conv-kernel"),
        ("b = Conv<kernel_shape=[7,7], strides=[4,4], pads=[3,3,3,3]>(a, w7)", "pool-conv-stride"),
        ("b = Conv<kernel_shape=[9,9]>(a, w9)", "split-9x9-conv"),
        ("r = Reshape(a, row) b = Conv<kernel_shape=[3]>(r, w1d)", "conv-1d-to-2d"),
        ("b = AveragePool<kernel_shape=[5,5]>(a)", "average-pool-to-conv"),
        ('b = Resize<mode="linear">(a,,thrice)', "resize-to-matmul"),
        ("b = Resize(a,,thrice)", "resize-to-matmul"),
        ("b = AveragePool<kernel_shape=[4,2], strides=[4,2]>(a)", "average-pool-to-matmul"),
        ("b = MaxPool<kernel_shape=[2,2]>(a)", "max-pool-to-slices"),
        ("b = Slice(a, one, end, last, two)", "simplify-slice"),
        ("b = Conv<kernel_shape=[9,9], strides=[2,2]>(a, w9)", "tile-conv-kernel"),
        ("b = ConvTranspose<kernel_shape=[6,6], strides=[2,2], pads=[2,2,2,2]>(a, w6)", "conv-transpose-to-conv"),
        ("b = Softmax<axis=1>(a)", "reshape-softmax"),
        ('b = Pad<mode="reflect">(a, pads)', "replace-reflect-pad"),
        (
            "r = Slice(a, zero, end, two, two) c = Slice(r, zero, end, last, two) d = Slice(r, one, end, last, two) "
            "b = Concat<axis=1>(c, d)",
            "focus-to-conv",
        ),
    ],
)
def test_what_a_finding_calls_fixable_is_fixed(body, rewrite, tmp_path):
    constants = {"pads": [0, 0, 1, 1] * 2, "zero": [0], "one": [1], "two": [2], "last": [3], "end": [40]}
    constants |= {f"w{size}": weights(4, 4, size, size) for size in (3, 6, 7, 9)}
    constants |= {"w1d": weights(4, 4, 3), "row": [1, 4, 1600], "thrice": [1.0, 1.0, 3.0, 3.0]}
    found = search(model_of(f"a = Relu(x) {body} y = Relu(b)", "float[1,4,40,40] x", **constants), tmp_path)
    assert {why.fixable for why in found.original.prediction.partition.on_arm.values()} == {True}
    best = found.best()
    assert (names(best), best.counts) == ([rewrite], (0, 1))


@pytest.mark.parametrize(
    ("body", "rewrite"),
    [
        ("m = ReduceMean<axes=[3]>(x) y = ReduceMean<axes=[2]>(m)", "reshape-after-reduction"),
        ("a, b = Split<axis=1>(x) s = Sigmoid(b) y = Mul(a, s)", "split-to-slices"),
        ("s = Mul(x, two) y = Conv<group=4, kernel_shape=[3,3]>(s, w)", "fold-scale"),
        ("s = Add(x, two) y = Conv<group=4, kernel_shape=[3,3], pads=[1,1,1,1]>(s, w)", "separate-with-reshape"),
    ],
)
def test_a_cured_wrong_form_is_a_gain(body, rewrite, tmp_path):
    found = search(model_of(body, two=2.0, w=weights(4, 1, 3, 3)), tmp_path)
    assert found.original.counts == (0, 1)
    assert (names(found.best()), found.best().is_flawless) == ([rewrite], True)


def test_every_rewrite_that_a_wrong_form_names_exists():
    texts = " ".join(row.rewrite for row in WRONG_FORMS().values())
    assert set(re.findall(r"[a-z]+(?:-[a-z]+)+", texts)) <= {rewrite.name for rewrite in NODE_REWRITES}


def test_a_wrong_form_that_a_rewrite_brings_is_cured_too(tmp_path):
    body = "s = Add(x, two) y = Conv<kernel_shape=[3,3], strides=[2,1], pads=[1,1,1,1]>(s, w)"
    best = search(model_of(body, two=2.0, w=weights(4, 4, 3, 3)), tmp_path).best()
    assert (names(best), best.is_flawless) == (["slice-conv-stride", "separate-with-reshape"], True)


def test_a_rewrite_whose_wrong_form_has_no_cure_is_not_made(tmp_path):
    body = "a = Tanh(x) m = ReduceMean<axes=[2,3]>(a) y = Conv<group=2, kernel_shape=[1,1]>(m, w)"
    best = search(model_of(body, w=weights(4, 2, 1, 1)), tmp_path).best()
    assert (names(best), best.is_flawless) == (["flatten-mean"], True)


def test_a_tensor_that_only_a_branch_reads_survives_every_rewrite(tmp_path):
    body = f"""pads = Concat<axis=0>(half, half) pad = Pad<mode="reflect">(x, pads) pool = {POOL}(pad) a = Relu(pool)
        y = If(flag) <then_branch = a () => (float[N,4,10,10] t) {{ t = {POOL}(pad) }},
                      else_branch = b () => (float[N,4,10,10] e) {{ e = Add(a, w) }}>"""
    model = model_of(body, "float[N,4,8,8] x, bool flag", half=[0, 0, 1, 1], w=weights(10))
    best = search(model, tmp_path, options={}).best()
    assert names(best) == ["fix-batch", "save-optimized-graph", "cascade-max-pool", "replace-reflect-pad"]
    assert_equivalent(model, best.model)


def test_a_gain_that_would_stop_the_compile_is_given_up(tmp_path):
    adds = [f"s{n} = Add(s{n - 1}, in{n})" if n != 20 else f"s20 = {POOL}(s19)" for n in range(1, 40)]
    inputs = ", ".join(f"float[1,4,8,8] in{n}" for n in range(40) if n != 20)
    found = search(model_of(f"s0 = Add(in0, w) {' '.join(adds)}", inputs, "s39", w=weights(8)), tmp_path)
    assert found.best() is None
    assert "has 39 inputs" in found.fault_avoided_by(found.original)
