import pytest
from onnx import helper
from repair_models import assert_equivalent, every_opset, model_of, operators, weights

from tidldiag.repair.inference import fixed_shapes
from tidldiag.repair.rewrites import optimized_graph
from tidldiag.repair.rewrites.optimized_graph import with_optimized_graph


def foldable(opset=17, last="Relu"):
    body = f"size = Shape(z) flat = Reshape(x, size) twice = Add(w, w) sum = Add(flat, twice) y = {last}(sum)"
    return model_of(body, "float[4,64] z, float[1,4,8,8] x, float[1] unused", opset=opset, w=weights(64))


def list_as_inputs(model):
    model.graph.input.extend(
        helper.make_tensor_value_info(t.name, t.data_type, t.dims) for t in model.graph.initializer
    )


@every_opset
def test_only_the_nodes_change(opset, tmp_path):
    model = foldable(opset)
    helper.set_model_props(model, {"names": "cat, dog"})
    new = with_optimized_graph(model, tmp_path)
    assert operators(new) == ["Reshape", "Add", "Relu"]
    assert {name for node in new.graph.node for name in node.output} <= fixed_shapes(new.graph).keys()
    assert (new.graph.input, new.metadata_props) == (model.graph.input, model.metadata_props)
    assert_equivalent(model, new)


def test_hardswish_is_not_expanded(tmp_path):
    assert operators(with_optimized_graph(foldable(last="HardSwish"), tmp_path))[-1] == "HardSwish"


@pytest.mark.parametrize("ir_version", [3, 7])
def test_weights_may_be_listed_as_inputs(ir_version, tmp_path):
    model = foldable(11)
    model.ir_version = ir_version
    list_as_inputs(model)
    new = with_optimized_graph(model, tmp_path)
    assert [value.name for value in new.graph.input][:3] == ["z", "x", "unused"]
    assert ir_version == 3 or new.graph.input == model.graph.input
    assert_equivalent(model, new)


def test_a_graph_that_stays_the_same_is_not_saved(tmp_path):
    assert with_optimized_graph(model_of("y = Relu(x)"), tmp_path) is None


@pytest.mark.parametrize(("domain", "op"), [("com.microsoft", "QuickGelu"), ("", "LayerNormalization")])
def test_no_operator_outside_the_opset_enters(domain, op, tmp_path, monkeypatch):
    fused = foldable(13)
    fused.graph.node[-1].domain, fused.graph.node[-1].op_type = domain, op
    monkeypatch.setattr(optimized_graph, "optimized", lambda model, folder: fused)
    assert with_optimized_graph(foldable(13), tmp_path) is None
