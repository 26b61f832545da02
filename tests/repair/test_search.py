from functools import partial

import pytest
from onnx_models import UNOPTIMIZED
from repair_models import POOL, assert_equivalent, model_of, operators, pooled, weights

from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.repair.search import Search


def search(model, folder, sdk=None, options=UNOPTIMIZED):
    return Search(model, folder, partial(predict, sdk=sdk, options=options))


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
    model = model_of("a = Relu(x) y = ReduceMean<axes=[2,3]>(a)")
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
    found = search(model_of(f"a = Relu(x) {body} y = Relu(b)", "float[1,4,40,40] x", **constants), tmp_path)
    assert {why.fixable for why in found.original.prediction.partition.on_arm.values()} == {True}
    best = found.best()
    assert (names(best), best.counts) == ([rewrite], (0, 1))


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
    assert "has 39 inputs" in found.averted_by(found.original).text
