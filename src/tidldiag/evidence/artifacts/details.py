"""Lists what an artifacts folder holds, for a report."""

from __future__ import annotations

from collections.abc import Iterator

from tidldiag.context.run import RunLog
from tidldiag.core.events import Event
from tidldiag.core.results import Detail
from tidldiag.evidence.artifacts.against_target import listed
from tidldiag.knowledge.common_tables import SDKS, fact_names
from tidldiag.knowledge.fitting_releases import sdk_name
from tidldiag.knowledge.sdk_numbers import LEGACY
from tidldiag.knowledge.tool_releases import releases_with_net_version


def artifact_details(run: RunLog, folder: Event) -> list[Detail]:
    networks = run.of_kind("artifact_network")
    details = [Detail("Artifacts", name, text) for name, text in _overview(folder, networks)]
    for tensor in run.of_kind("artifact_tensor"):
        fields = tensor.fields
        owner = f"subgraph {fields['subgraph']} " if folder.fields["subgraphs"] != 1 else ""
        stored = "" if fields["layout"] == "NCHW" else f", stored as {fields['layout']}"
        text = f"`{fields.get('model_name', fields['name'])}`, {fields['type']} {fields['shape']}{stored}"
        details.append(Detail("Compiled tensors", f"{owner}{fields['role']}", text))
    return details


def _overview(folder: Event, networks: list[Event]) -> Iterator[tuple[str, str]]:
    names, sdks = fact_names(), listed(folder, "sdks")
    words = list(dict.fromkeys(str(network.fields["net_version"]) for network in networks))
    tags = [f"`{one.tag}`" for word in words for one in releases_with_net_version(word) if word in one.net_versions]
    notes = [f"network version {' and '.join(words)}"] if words else []
    notes += [f"the same as in tools {' and '.join(tags)}"] if tags else []
    release = SDKS().legacy_name if sdks == [LEGACY] else sdk_name(sdks) if sdks else "not known"
    yield "release", f"{release} ({', '.join(notes)})" if notes else release
    yield "SoC", " or ".join(names["soc"][soc] for soc in listed(folder, "socs")) or "not known"
    if "runtime" in folder.fields:
        yield "runtime", names["runtime"][str(folder.fields["runtime"])]
    if "frames" in folder.fields:
        yield "calibration frames", str(folder.fields["frames"])
    for network in networks:
        yield f"subgraph {network.fields['subgraph']}", f"`{network.fields['file']}`{_traits(network)}"


def _traits(network: Event) -> str:
    fields = network.fields
    traits = [f"{fields['layers']} layers", f"{fields['bits']}-bit weights"] if "layers" in fields else []
    traits += [str(fields["quantization"])] if "quantization" in fields else []
    traits += [f"for {fields['cores']} C7x cores"] if int(fields.get("cores", 1)) > 1 else []
    return "".join(f", {trait}" for trait in traits)
