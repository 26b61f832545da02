"""From accepted nodes to subgraphs: order, patterns, merging, splitting and the limit."""

import numpy as np
import pytest
from onnx_models import UNOPTIMIZED, chain, layer_norm, model_of

from tidldiag.core.errors import UsageError
from tidldiag.evidence.model.onnx.predictor import predict


def partition(model, folder=None, **options):
    found = predict(model, folder, options=UNOPTIMIZED | options).partition
    on_arm = {node.name: refusal.reason for node, refusal in found.on_arm.items()}
    return [[node.name for node in group] for group in found.subgraphs], on_arm


def test_a_refused_node_cuts_a_chain():
    assert partition(chain("Relu", "Selu", "Relu")) == ([["n0"], ["y"]], {"n1": "unknown-operator"})


def test_a_group_joins_the_one_that_makes_all_its_inputs():
    model = model_of(
        "a = Relu(x) side = Selu(a) b = Tanh(a) y = Add(a, b)", outputs="float[1,4,8,8] y, float[1,4,8,8] side"
    )
    assert partition(model)[0] == [["a", "b", "y"]]


def test_a_group_that_also_reads_from_arm_stays_apart():
    assert partition(model_of("a = Relu(x) side = Selu(a) b = Tanh(a) y = Add(side, b)"))[0] == [["a"], ["b", "y"]]


def test_a_group_that_only_reshapes_stays_on_arm():
    model = model_of("a = Selu(x) b = Reshape(a, s) y = Selu(b)", s=[1, 4, 8, 8])
    assert partition(model) == ([], {"a": "unknown-operator", "b": "no-compute", "y": "unknown-operator"})


def test_a_large_group_is_split_into_near_equal_pieces():
    groups, _ = partition(chain(*["Relu"] * 10), **{"advanced_options:max_num_subgraph_nodes": 4})
    assert list(map(len, groups)) == [4, 4, 2]


def test_over_the_limit_the_larger_groups_stay():
    groups, on_arm = partition(chain("Relu", "Selu", "Relu", "Relu"), max_num_subgraphs=1)
    assert (groups, on_arm["n0"]) == ([["n2", "y"]], "over-subgraph-limit")


def test_among_equal_costs_a_large_late_group_loses():
    groups, _ = partition(chain("Relu", "Selu", "Relu", "Selu", "Relu", "Relu"), max_num_subgraphs=2)
    assert groups == [["n0"], ["n2"]]


def test_lists_name_types_and_nodes_exactly():
    model = chain("Relu", "Tanh", "Relu")
    assert partition(model, **{"deny_list:layer_type": "Tanh, relu"})[1] == {"n1": "on-deny-list"}
    assert partition(model, tidl_denylist_layer_name="y")[1] == {"y": "on-deny-list"}
    assert partition(model, **{"allow_list:layer_name": "n0, n1"})[1] == {"y": "not-on-allow-list"}


def test_a_pattern_is_taken_before_the_deny_list():
    assert partition(layer_norm(17), deny_list="ReduceMean, Sqrt")[1] == {}


def test_a_pattern_with_a_further_reader_is_checked_node_by_node():
    model = layer_norm(17)
    model.graph.node.add(op_type="Relu", name="spy", input=["variance"], output=["spied"])
    assert partition(model, deny_list="Sqrt")[1]["root"] == "on-deny-list"


@pytest.mark.parametrize(("perm", "on_arm"), [("0,2,1,3,4", []), ("0,1,2,4,3", ["b"])])
def test_only_a_true_shuffle_is_a_pattern(perm, on_arm):
    body = f"a = Reshape(x, five) b = Transpose<perm=[{perm}]>(a) c = Reshape(b, four) y = Relu(c)"
    found = partition(model_of(body, five=[1, 2, 2, 8, 8], four=[1, 4, 8, 8]), deny_list="Transpose")[1]
    assert [name for name, reason in found.items() if reason == "on-deny-list"] == on_arm


OFFSET = "s{0} = Slice(x, zero, one, one) a{0} = Add(s{0}, c) d{0} = Div(a{0}, c) u{0} = Unsqueeze(d{0}, four)"
PATTERNS = {
    "logit": "a = Clip(x) rest = Sub(c, a) up = Clip(a) down = Clip(rest) odds = Div(up, down) y = Log(odds)",
    "weighted sum": "a = Mul(x, c) y = MatMul(a, column)",
    "pillar scatter": "a = ScatterElements(x, at, x) y = Reshape(a, grid)",
    "deformable convolution": f"""{OFFSET.format(0)} {OFFSET.format(1)} both = Concat<axis=4>(u0, u1)
        twice = Mul(both, c) centred = Sub(twice, c) g = Reshape(centred, grid)
        seen = GridSample(x, g) y = Mul(seen, x)""",
}


@pytest.mark.parametrize("name", PATTERNS)
def test_each_pattern_is_found_whole(name):
    constants = {"c": 2.0, "zero": [0], "one": [1], "four": [4], "grid": [1, 8, 8, -1], "column": (8, 1)}
    model = model_of(PATTERNS[name], outputs="float[A,B,C,D] y", at=np.zeros((1, 4, 8, 8), np.int64), **constants)
    (match,) = predict(model, options=UNOPTIMIZED).partition.patterns
    assert (match.pattern, len(match.nodes)) == (name, len(model.graph.node))


def test_quantized_weights_are_constants():
    body = "w = DequantizeLinear(stored, scale) y = Conv(x, w)"
    assert partition(model_of(body, stored=np.ones((4, 4, 1, 1), np.int8), scale=0.5)) == ([["w", "y"]], {})


def test_arithmetic_on_a_symbolic_shape_is_put_down_to_the_input():
    body = "shape = Shape(x) n = Gather(shape, first) to = Concat<axis=0>(n, rest) y = Reshape(x, to)"
    model = model_of(body, "float[N,4,8,8] x", "float[N,256] y", first=[0], rest=[-1])
    assert set(partition(model)[1].values()) == {"symbolic-input"}


def test_what_follows_a_detectors_heads_is_taken_unchecked(tmp_path):
    model = chain("Relu", "Selu", "Selu")
    (tmp_path / "heads.prototxt").write_text('caffe_ssd {\n # box_input: "n1"\n box_input: "n0"\n}')
    options = {"object_detection:meta_arch_type": 6, "object_detection:meta_layers_names_list": "heads.prototxt"}
    assert partition(model, tmp_path, **options) == ([["n0", "n1", "y"]], {})
    assert list(partition(model, tmp_path / "elsewhere", **options)[1]) == ["n1", "y"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"max_num_subgraphs": "many"}, "whole number"),
        ({"max_num_subgraphs": 32}, "0 to 16"),
        ({"graph_optimization_level": "off"}, "ORT_DISABLE_ALL"),
        ({"deny_list": "Relu", "allow_list:layer_name": "y"}, "allow list together with a deny list"),
    ],
)
def test_an_option_that_tidl_refuses_is_a_wrong_call(options, says):
    with pytest.raises(UsageError, match=says):
        partition(chain("Relu"), **options)
