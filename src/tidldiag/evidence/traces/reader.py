"""Reads trace folders and an input, and holds them against the artifacts, the model and each other."""

from __future__ import annotations

import dataclasses
import os
from collections import defaultdict
from collections.abc import Container, Sequence

from tidldiag.core.errors import InputError, UsageError
from tidldiag.core.events import Event
from tidldiag.core.results import Accuracy
from tidldiag.core.text import printable
from tidldiag.evidence.artifacts.reader import ReadArtifacts
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.evidence.model.read_model import ReadModel
from tidldiag.evidence.traces import ARRAY_ENDINGS, trace_names, traces_beside_artifacts
from tidldiag.evidence.traces.against_model import compare_with_model
from tidldiag.evidence.traces.board import compare_with_board
from tidldiag.evidence.traces.files import trace_files
from tidldiag.evidence.traces.folder import TraceFolder
from tidldiag.evidence.traces.networks import read_network


def read(inputs: Sequence[Input], incident: Incident) -> None:
    arrays, paths = _sorted_out(inputs)
    if not paths and (beside := traces_beside_artifacts(incident)):
        advice = (
            f"the traces in {beside} were not read; give the model, the artifacts, the traces and the input by name"
        )
        incident.notices.add(printable(advice), incomplete=True)
        return
    if not paths:
        advice = f"{arrays[0].name} is a NumPy file, which is read only with a folder of layer traces"
        if not incident.sources:
            raise InputError(f"{advice}; see `tidldiag explain accuracy`")
        incident.notices.add(printable(advice))
        return
    run, artifacts, model = incident.run_for(next(iter(paths))), incident.get(ReadArtifacts), incident.get(ReadModel)
    described, tensors = run.of_kind("artifact_network"), run.of_kind("artifact_tensor")
    networks = [read_network(artifacts.folder, event, tensors) for event in described] if artifacts else []
    folders = [TraceFolder(name, trace_files(files), networks) for name, files in paths.items()]
    pc, *boards = _pc_and_board(folders, {given.name for given in inputs if given.is_member}, incident)
    accuracy = Accuracy()
    if pc.is_usable and (model or not boards):
        accuracy = compare_with_model(pc, networks, arrays, incident)
    compared: list[Event] = []
    if boards and not any(folder.is_mixed or not folder.layers for folder in (pc, *boards)):
        compared = list(compare_with_board(pc, boards[0], model and model.stored))
    # What was measured outranks what is predicted, and the PC's folder the board's.
    for folder in (*boards, pc):
        incident.add_file("traces", folder.name, [*folder.events, *(() if folder is pc else compared)], before_log=True)
    for array in arrays:
        incident.add_file("traces", array.name, [])
    run.accuracy = _with_board(accuracy, compared)


def _sorted_out(inputs: Sequence[Input]) -> tuple[list[Input], dict[str, list[str]]]:
    """Return the NumPy files, and the traces by their folder. A shell gives `/tmp/tidl_trace*` as single files."""
    arrays: list[Input] = []
    paths: dict[str, list[str]] = defaultdict(list)
    for given in inputs:
        if os.path.isdir(name := given.name):
            paths[name] += [os.path.join(name, file) for file in trace_names(name)]
        elif name.lower().endswith(ARRAY_ENDINGS):
            arrays.append(given)
        else:
            paths[os.path.dirname(name) or "."].append(name)
    return arrays, paths


def _pc_and_board(folders: list[TraceFolder], members: Container[str], incident: Incident) -> list[TraceFolder]:
    """TI's guide has people trace a 32-bit compile too, so an archive may hold those traces beside the others."""
    if any(folder.has_levels for folder in folders):
        for folder in [each for each in folders if each.name in members and each.is_mixed and not each.has_levels]:
            incident.notices.add(printable(f"{folder.name}: skipped, because its floats are of another compile"))
            folders.remove(folder)
    if len(folders) > 2:
        names = ", ".join(folder.name for folder in folders)
        raise UsageError(f"give at most two folders of traces, the PC's and then the board's, not {names}")
    return folders


def _with_board(accuracy: Accuracy, events: Sequence[Event]) -> Accuracy:
    board = next((event for event in events if event.kind == "board_compared"), None)
    if board is None:
        return accuracy
    first = str(board.location) if board.fields["differing"] else None
    return dataclasses.replace(
        accuracy,
        first_bad=accuracy.first_bad or (first if "tensor" in board.fields else None),
        board_layers=int(board.fields["layers"]),
        first_on_board=first,
    )
