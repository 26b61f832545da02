"""A rewrite is right in any graph around it."""

from onnx import TensorProto, helper
from repair_models import POOL, model_of, operators, rewritten

from tidldiag.repair.inference import fixed_shapes, inferred
from tidldiag.repair.rewrites import padding, pools
from tidldiag.repair.wiring import refill

BRANCHES = """y = If(flag) <then_branch = a () => (float[1,4,8,8] t) { t = Neg(pool) },
    else_branch = b () => (float[1,4,8,8] e) { e = Abs(pool) }>"""


def test_a_replaced_node_may_be_an_output_and_have_readers():
    new = rewritten(model_of(f"pool = {POOL}(x) y = Add(pool, pool)", outputs="y pool"), pools.CASCADE)
    assert operators(new) == ["MaxPool", "MaxPool", "Add"]
    assert fixed_shapes(new.graph).keys() == {node.output[0] for node in new.graph.node}


def test_nodes_may_be_unnamed_and_out_of_order():
    model = model_of(f"a = {POOL}(x) b = {POOL}(a) y = Neg(b)")
    for node in model.graph.node:
        node.name = ""
    refill(model.graph.node, reversed(model.graph.node))
    assert operators(rewritten(model, pools.CASCADE)) == [*["MaxPool"] * 4, "Neg"]


def test_new_names_avoid_those_in_the_graph_and_its_bodies():
    model = model_of(f"pool = {POOL}(x) {BRANCHES}", "float[1,4,8,8] x, bool flag")
    model.graph.node[1].name = "pool/MaxPool_0"
    body = model.graph.node[1].attribute[0].g
    body.node[0].output[0] = body.output[0].name = "pool/MaxPool_output_0"
    new = rewritten(model, pools.CASCADE)
    assert operators(new) == ["MaxPool", "MaxPool", "If"]
    assert (new.graph.node[0].name, new.graph.node[0].output) == ("pool/MaxPool_1", ["pool/MaxPool_output_1"])


def test_before_ir_4_new_constants_do_not_become_inputs():
    body = 'pads = Constant<value=int64[8]{0,0,1,0,0,0,0,0}>() y = Pad<mode="reflect">(x, pads)'
    model = model_of(body, opset=11)
    model.ir_version = 3
    assert operators(rewritten(model, padding.BUILD_REFLECTION)) == ["Constant", "Constant", "Slice", "Concat"]


def test_stale_shapes_are_replaced():
    model = model_of("a = Relu(x) y = Neg(a)")
    model.graph.input[0].type.tensor_type.shape.dim[3].dim_value = 5
    assert fixed_shapes(inferred(model).graph) == {"a": [1, 4, 8, 5], "y": [1, 4, 8, 5]}


def test_the_stored_shape_of_a_custom_operator_is_kept_and_passed_on():
    model = model_of("a = Relu(x) b = Neg(a) y = Abs(b)")
    model.graph.node[0].domain = "com.example"
    model.opset_import.append(helper.make_opsetid("com.example", 1))
    refill(model.graph.value_info, [helper.make_tensor_value_info("a", TensorProto.FLOAT, [1, 4, 8, 8])])
    assert fixed_shapes(inferred(model).graph).keys() == {"a", "b", "y"}
