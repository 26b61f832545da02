"""Reads the artifacts of ONNX Runtime, TFLite or TIDL-RT, and checks that their files belong together."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from tidldiag.core.events import Value
from tidldiag.core.results import PlacedNode
from tidldiag.core.text import printable
from tidldiag.evidence.artifacts import text_files
from tidldiag.evidence.artifacts.folder import Folder
from tidldiag.evidence.artifacts.pairs import importer_pairs, runtime_pairs
from tidldiag.evidence.artifacts.subgraph import Pair, Subgraph, read_subgraph
from tidldiag.evidence.artifacts.text_files import GraphNode, Metadata
from tidldiag.knowledge.sdk_numbers import in_range


def read_runtime_folder(folder: Folder, stated_runtime: str | None) -> dict[str, Value | None]:
    """Note what each file shows, and return the fields that describe the folder."""
    nodes, metadata = _text_files(folder)
    graph = text_files.read_graph(folder)
    pairs = runtime_pairs(folder, metadata, nodes)
    is_importers = not pairs and nodes is None and bool(importer_pairs(folder))
    runtime = "tidlrt" if is_importers else _runtime(folder, graph) or stated_runtime
    pairs = pairs or (importer_pairs(folder) if is_importers else [])
    is_unfinished = _note_absent_files(folder, pairs, nodes)
    if pairs and metadata and not metadata.ends_in_newline:
        pairs[-1] = pairs[-1]._replace(may_be_cut=True)
    subgraphs = [read_subgraph(folder, number, pair) for number, pair in enumerate(pairs)]
    sdks = list(dict.fromkeys(release.sdk for subgraph in subgraphs for release in subgraph.releases))
    lines = [release.line for subgraph in subgraphs for release in subgraph.releases]
    if not is_importers:
        _check_one_compile(folder, subgraphs)
    if runtime != "tidlrt" and not is_unfinished:
        _note_absent_lists(folder, runtime, any(in_range(line, folder.files.metadata_needed) for line in lines))
    total = metadata.total if metadata and metadata.total is not None else len(graph) or None
    if nodes is not None:
        _check_lists(folder, nodes, metadata, is_unfinished)
        _note_nodes(folder, nodes, graph if total == len(graph) else {})
    return {
        "runtime": runtime,
        "subgraphs": len(pairs if nodes is None else nodes),
        "offloaded": None if nodes is None else sum(map(len, nodes)),
        "total": total,
        "sdks": ",".join(sdks) or None,
        "socs": ",".join(dict.fromkeys(soc for subgraph in subgraphs for soc in subgraph.socs)) or None,
        "frames": text_files.calibration_frames(folder),
    }


def _text_files(folder: Folder) -> tuple[list[list[int]] | None, Metadata | None]:
    nodes = metadata = None
    with folder.noting_faults():
        nodes = text_files.read_node_list(folder) if folder.files.node_list in folder.names else None
    with folder.noting_faults():
        metadata = text_files.read_metadata(folder) if folder.files.metadata in folder.names else None
    return nodes, metadata


def _runtime(folder: Folder, graph: Mapping[int, GraphNode]) -> str | None:
    if folder.files.metadata in folder.names:
        return "onnxrt"
    is_onnx = any(node.op in folder.files.onnx_operators for node in graph.values())
    is_tflite = any(node.op in folder.files.tflite_operators for node in graph.values())
    return text_files.packaged_runtime(folder) or ("onnxrt" if is_onnx else "tflite" if is_tflite else None)


def _note_absent_files(folder: Folder, pairs: Sequence[Pair], nodes: Sequence[object] | None) -> bool:
    """Return whether the compile is unfinished: it writes a subgraph's two files last, out of its working folder."""
    ending, work = folder.files.network_ending, folder.files.work_folder
    unwritten = [pair.network for pair in pairs if pair.network not in folder.names and pair.io not in folder.names]
    in_work = [pair.network for pair in pairs if pair.network not in folder.names]
    in_work = [name for name in in_work if f"{work}/{name}" in folder.work_names]
    has_nothing = len(unwritten) == len(pairs) and nodes != []
    if has_nothing or set(in_work) & set(unwritten):
        name = (in_work or unwritten or [f"*{ending}"])[0]
        text = f"only in {work}" if in_work else "not in the folder"
        folder.note("artifacts_unfinished", name, text, is_in_work_folder=int(bool(in_work)))
        return True
    for pair in pairs:
        for role, name in (("network", pair.network), ("io", pair.io)):
            if name in in_work:
                folder.note("artifacts_unfinished", name, f"only in {work}", is_in_work_folder=1)
            elif name not in folder.names:
                folder.note_missing(name, role=role)
    if nodes and len(pairs) < len(nodes):
        text = f"{folder.files.node_list} lists {len(nodes)} subgraphs, but the folder has files for {len(pairs)}"
        folder.note("artifact_missing", f"*{ending}", text, role="network")
    return False


def _note_absent_lists(folder: Folder, runtime: str | None, needs_metadata: bool) -> None:
    needed = {"node_list": folder.files.node_list}
    if needs_metadata and runtime in (None, "onnxrt"):
        needed["metadata"] = folder.files.metadata
    for role, name in needed.items():
        if name not in folder.names:
            folder.note_missing(name, role=role, runtime=runtime)


def _check_one_compile(folder: Folder, subgraphs: Sequence[Subgraph]) -> None:
    read = [(subgraph.network, subgraph.socs) for subgraph in subgraphs if subgraph.network]
    for (first, first_socs), (second, socs) in pairwise(read):
        if first.version != second.version:
            text = f"network version {second.version}, but the other has {first.version}"
        elif first_socs and socs and set(first_socs).isdisjoint(socs):
            text = f"compiled for {socs[0].upper()}, but the other for {first_socs[0].upper()}"
        else:
            continue
        folder.note("artifacts_mixed", second.name, text, other=first.name)


def _check_lists(folder: Folder, nodes: Sequence[list[int]], metadata: Metadata | None, is_unfinished: bool) -> None:
    if metadata is None or is_unfinished:
        return
    node_list, name = folder.files.node_list, folder.files.metadata
    last = max((node for subgraph in nodes for node in subgraph), default=-1)
    lacking = (number for number in range(len(nodes)) if not metadata.subgraphs.get(number, {}).get("outDataNames"))
    if metadata.total is not None and last >= metadata.total:
        text = f"it lists node {last}, but {name} says that the graph has {metadata.total} nodes"
        folder.note("artifacts_mixed", node_list, text, other=name)
    elif (number := next(lacking, None)) is not None:
        folder.note("artifact_wrong_length", name, f"it ends before subgraph {number}, which {node_list} lists")


def _note_nodes(folder: Folder, nodes: Sequence[list[int]], graph: Mapping[int, GraphNode]) -> None:
    """Only the list says where a node runs: the graph has remarks on offloaded nodes too."""
    places = {node: number for number, subgraph in enumerate(nodes) for node in subgraph}
    positions = {index: position for position, index in enumerate(graph)}
    for index, node in graph.items():
        inputs = tuple(positions[source] for source in node.inputs if source in positions)
        folder.nodes.append(PlacedNode(printable(node.op), printable(node.name), places.get(index), inputs))
        reason = "" if index in places else node.reason
        for noise in folder.files.reason_noise if reason else ():
            reason = re.sub(noise, "", reason)
        folder.note(
            "artifact_node",
            folder.files.graph,
            f"{node.op} {node.name}",
            index=index,
            node=node.name,
            op=node.op,
            subgraph=places.get(index),
            reason=reason or None,
        )
