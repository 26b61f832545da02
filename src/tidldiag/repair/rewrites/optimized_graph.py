"""Saves the graph as ONNX Runtime optimizes it, so that the tensors which it creates get stored shapes."""

from __future__ import annotations

from pathlib import Path

from onnx import GraphProto, ModelProto, defs, helper

from tidldiag.evidence.model.onnx.conversion import opset_of
from tidldiag.evidence.model.onnx.optimizer import optimized
from tidldiag.evidence.model.prediction import NotOptimized
from tidldiag.repair.draft import FIRST_IR_WITH_UNLISTED_WEIGHTS
from tidldiag.repair.inference import inferred
from tidldiag.repair.outcome import Change
from tidldiag.repair.wiring import copy_of, fed_inputs, graphs_in, refill

CHANGE = Change(
    "save-optimized-graph",
    "saved the graph as ONNX Runtime's basic optimizations leave it, with a shape for each new tensor",
)

_MOST_ROUNDS = 8  # New shapes let ONNX Runtime fold more.


def with_optimized_graph(model: ModelProto, folder: Path) -> ModelProto | None:
    """Return a copy, or None if the optimizations change no node, fail, or bring in an operator that ONNX lacks."""
    result = model
    for _ in range(_MOST_ROUNDS):
        try:
            graph = optimized(result, folder).graph
        except NotOptimized:
            break
        added = _operators(graph) - _operators(model.graph)
        if _wiring(graph) == _wiring(result.graph) or not all(_is_standard(*each, opset_of(model)) for each in added):
            break
        result = inferred(_with_nodes_of(graph, result))
    return None if result is model else result


def _wiring(graph: GraphProto) -> set[tuple[str, ...]]:
    """Constants are left out, because ONNX Runtime renames them each time."""
    nodes = [node for node in graph.node if node.op_type != "Constant"]
    computed = {name for node in nodes for name in node.output}
    return {(node.op_type, *node.output, *(name for name in node.input if name in computed)) for node in nodes}


def _operators(graph: GraphProto) -> set[tuple[str, str]]:
    return {(node.domain, node.op_type) for part in graphs_in(graph) for node in part.node}


def _is_standard(domain: str, op: str, opset: int) -> bool:
    try:
        return not domain and not defs.get_schema(op, opset, "").deprecated
    except defs.SchemaError:
        return False


def _with_nodes_of(graph: GraphProto, model: ModelProto) -> ModelProto:
    """The inputs, outputs, opsets and metadata stay the model's own. ONNX Runtime adds to them and drops some."""
    result = copy_of(model)
    new = result.graph
    for part in ("node", "initializer", "sparse_initializer", "value_info"):
        new.ClearField(part)
        getattr(new, part).extend(getattr(graph, part))
    weights = {tensor.name: tensor for tensor in graph.initializer}
    listed = {value.name for value in new.input}
    if model.ir_version >= FIRST_IR_WITH_UNLISTED_WEIGHTS:
        dropped = listed - weights.keys()
        new.initializer.extend(tensor for tensor in model.graph.initializer if tensor.name in dropped)
    else:
        described = (helper.make_tensor_value_info(name, t.data_type, t.dims) for name, t in weights.items())
        refill(new.input, (*fed_inputs(model.graph), *described))
    return result
