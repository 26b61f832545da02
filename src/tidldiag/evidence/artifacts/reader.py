"""Reads an artifacts folder, or the packaged model around one."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tidldiag.core.errors import InputError
from tidldiag.core.events import Value, observation
from tidldiag.evidence.artifacts.against_run import add_artifacts
from tidldiag.evidence.artifacts.am57x_folder import am57x_files, read_am57x_folder
from tidldiag.evidence.artifacts.folder import Folder
from tidldiag.evidence.artifacts.layer_list import name_layers
from tidldiag.evidence.artifacts.pairs import importer_pairs
from tidldiag.evidence.artifacts.runtime_folder import read_runtime_folder
from tidldiag.evidence.artifacts.tvm_folder import is_tvm, read_tvm_folder
from tidldiag.evidence.incident import Incident
from tidldiag.evidence.kind import Input
from tidldiag.knowledge.sdk_numbers import LEGACY


class ReadArtifacts(NamedTuple):
    folder: Path  # That of the network files, also in a packaged model.


def read(inputs: Sequence[Input], incident: Incident) -> None:
    given = inputs[0]
    folder = _artifacts_in(Folder(Path(given.name)))
    fields: dict[str, Value | None] = {"runtime": "tvm"}
    if is_tvm(folder):
        read_tvm_folder(folder)
    elif am57x_files(folder):
        read_am57x_folder(folder)
        fields = {"socs": "am57x", "sdks": LEGACY}
    else:
        # TIDL-RT lies under every runtime, so a log that shows only it does not say which is in use.
        logged = incident.run_for(given.name).fact("runtime")
        fields = read_runtime_folder(folder, logged if logged in ("onnxrt", "tflite") else None)
    known = {name: value for name, value in fields.items() if value is not None}
    whole = observation("artifacts_described", "info", "", _counts(known), path=str(folder.path), **known)
    if folder.path != Path(given.name):
        for event in folder.events:
            event.location = f"{folder.path.name}/{event.location}"
    incident.put(ReadArtifacts(folder.path))
    # Artifacts exist before a run, so they can explain its errors.
    run = incident.add_file("artifacts", given.name, [*folder.events, whole], before_log=True)
    add_artifacts(run, folder.nodes)
    name_layers(run, folder.path)


def artifact_names(path: Path) -> list[str]:
    """Return the names in a folder that are artifacts, as against the logs and models that may lie beside them."""
    folder = Folder(path)
    files = folder.files
    if path.name == files.work_folder or not _holds_artifacts(folder):
        return []
    marks = [".bin", files.node_list, files.metadata, files.graph, files.calibration_ending, files.work_folder]
    marks += [files.package_settings, *(name for file in files.tvm.values() for name in file.names)]
    return [name for name in folder.names if any(mark in name for mark in marks) and not name.endswith(".log")]


def _artifacts_in(folder: Folder) -> Folder:
    files = folder.files
    if folder.path.absolute().name == files.work_folder:
        raise InputError(f"{folder.path} holds a compile's working files; give the artifacts folder above it")
    if _holds_artifacts(folder):
        return folder
    if os.path.isdir(folder.path / files.package_folder):
        inner = Folder(folder.path / files.package_folder)
        if _holds_artifacts(inner) or files.package_settings in folder.names:
            return inner
    below = _model_below(folder)
    hint = f"for one model's artifacts give {below}, and " if below else ""
    raise InputError(
        f"{folder.path} is a folder without TIDL artifacts; {hint}`tidldiag triage` reads a folder of logs"
    )


def _model_below(folder: Folder) -> Path | None:
    """TI's scripts keep a folder for each model."""
    places = (folder.path / name / inner for name in folder.names for inner in ("", folder.files.package_folder))
    return next((place for place in places if os.path.isfile(place / folder.files.node_list)), None)


def _holds_artifacts(folder: Folder) -> bool:
    files = folder.files
    marks = (files.node_list, files.metadata, files.network_ending, files.io_ending, files.graph)
    is_marked = any(name.endswith(marks) for name in (*folder.names, *folder.work_names))
    return is_marked or is_tvm(folder) or bool(importer_pairs(folder))


def _counts(fields: dict[str, Value]) -> str:
    names = {"subgraphs": "subgraphs", "offloaded": "offloaded nodes", "frames": "calibration frames"}
    return ", ".join(f"{words}: {fields[name]}" for name, words in names.items() if name in fields)
