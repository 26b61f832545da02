"""Reads one subgraph's network and io file, and works out what they were compiled for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tidldiag.evidence.artifacts.folder import Folder
from tidldiag.evidence.artifacts.io_file import Descriptor, read_descriptor
from tidldiag.evidence.artifacts.network_file import Network, read_network
from tidldiag.knowledge.fitting_releases import describe
from tidldiag.knowledge.tool_releases import Release, core_slots, releases_with_io_size, releases_with_net_version


class Pair(NamedTuple):
    """The names of a subgraph's files, which may not exist, and what ONNX Runtime's metadata says of it."""

    network: str
    io: str
    metadata: Mapping[str, str] = {}
    may_be_cut: bool = False


class Subgraph(NamedTuple):
    network: Network | None
    releases: Sequence[Release]
    socs: Sequence[str]


def read_subgraph(folder: Folder, number: int, pair: Pair) -> Subgraph:
    network = descriptor = None
    with folder.noting_faults():
        network = read_network(folder, pair.network) if pair.network in folder.names else None
    releases = releases_with_net_version(network.version) if network else []
    socs = _socs_of(folder, network, releases) if network else []
    sizes = [describe(releases, soc)["io_sizes"] for soc in socs] or [describe(releases, None)["io_sizes"]]
    expected = sorted({size for some in sizes for size in some}) if all(sizes) else []
    with folder.noting_faults():
        descriptor = read_descriptor(folder, pair.io, expected) if pair.io in folder.names else None
    if descriptor:
        if not releases:  # Beside a network version that is not known, only releases whose version is not known fit.
            releases = [one for one in releases_with_io_size(descriptor.size) if not (network and one.net_versions)]
        socs = [soc for soc in socs if _writes(releases, soc, descriptor.size)] or socs
        _note_tensors(folder, number, descriptor, pair.metadata)
        _check_output_names(folder, descriptor, pair)
    if network:
        subgraph = Subgraph(network, releases, socs)
        _note_network(folder, number, network, subgraph, descriptor)
    if network and descriptor:
        _check_pair(folder, network, descriptor, expected)
    return Subgraph(network, releases, socs)


def _socs_of(folder: Folder, network: Network, releases: Sequence[Release]) -> list[str]:
    socs = [] if network.device is None else list(folder.layouts.devices.get(network.device, ()))
    narrower = [soc for soc in socs if network.slots == core_slots(soc)]
    return narrower or [soc for soc in socs if any(release.is_for(soc) for release in releases)] or socs


def _writes(releases: Sequence[Release], soc: str, size: int) -> bool:
    return any(release.is_for(soc) and release.io_bytes.get(core_slots(soc)) in (None, size) for release in releases)


def _check_pair(folder: Folder, network: Network, descriptor: Descriptor, expected: Sequence[int]) -> None:
    last_output = max((tensor.data_id for tensor in descriptor.outputs), default=0)
    if expected and descriptor.size not in expected:
        sizes = " or ".join(map(str, expected))
        text = f"{descriptor.size} bytes, but the tools that wrote the network write {sizes}"
    elif network.layers and last_output >= network.layers and (network.cores or 1) == 1:
        text = f"an output comes from layer {last_output}, but the network has only {network.layers} layers"
    else:
        return
    folder.note("artifacts_mixed", descriptor.name, text, other=network.name)


def _note_network(folder: Folder, number: int, network: Network, subgraph: Subgraph, io: Descriptor | None) -> None:
    style = folder.layouts.quantization_styles.get(network.style or 0)
    flags = {"has_plan": network.has_plan, "is_calibrated": network.is_calibrated, "clips_biases": network.clips_biases}
    text = f"network version {network.version}"
    if network.layers:
        text += f", {network.layers} layers, {network.bits}-bit weights"
    folder.note(
        "artifact_network",
        network.name,
        text,
        subgraph=number,
        net_version=network.version,
        io_size=io.size if io else None,
        sdks=",".join(dict.fromkeys(release.sdk for release in subgraph.releases)) or None,
        socs=",".join(subgraph.socs) or None,
        layers=network.layers,
        bits=network.bits,
        quantization=style.name if style else None,
        is_symmetric=int(bool(style and style.is_symmetric)),
        iterations=network.iterations,
        cores=network.cores,
        **{name: int(flag) for name, flag in flags.items() if flag is not None},
    )


def _note_tensors(folder: Folder, number: int, descriptor: Descriptor, metadata: Mapping[str, str]) -> None:
    """TIDL may rename an input, so only its position ties it to the model. An output keeps its name."""
    inputs = metadata.get("inDataNames", "").split(",")
    for role, tensors in (("input", descriptor.inputs), ("output", descriptor.outputs)):
        for tensor in tensors:
            is_only_input = role == "input" and len(tensors) == len(inputs) == 1
            is_named = tensor.name in inputs or (role == "output" and bool(metadata))
            shape = "x".join(map(str, tensor.shape))
            folder.note(
                "artifact_tensor",
                descriptor.name,
                f"{role} {tensor.name}: {tensor.type} {shape}",
                subgraph=number,
                role=role,
                name=tensor.name,
                model_name=tensor.name if is_named else inputs[0] if is_only_input and inputs[0] else None,
                shape=shape,
                type=tensor.type,
                layout=tensor.layout,
            )


def _check_output_names(folder: Folder, descriptor: Descriptor, pair: Pair) -> None:
    """A name may hold the comma that separates names, so both sides are split."""
    found = {part for tensor in descriptor.outputs for part in tensor.name.split(",")}
    listed = [name for name in pair.metadata.get("outDataNames", "").split(",") if name]
    absent = [name for name in listed if name not in found]
    if pair.may_be_cut and listed and found - set(listed) and absent in ([], listed[-1:]):
        folder.note("artifact_wrong_length", folder.files.metadata, "it ends inside the names of the outputs")
    elif found and absent:
        text = f"it has no output named {absent[0]}, which {folder.files.metadata} lists"
        folder.note("artifacts_mixed", descriptor.name, text, other=folder.files.metadata)
