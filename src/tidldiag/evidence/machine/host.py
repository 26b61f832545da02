"""Compares what `doctor` saw on a PC with what TI's tools need."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from tidldiag.core.events import Event
from tidldiag.evidence.machine.inspection import Inspection
from tidldiag.evidence.machine.python import examine_python, has_ti_build, version_numbers
from tidldiag.evidence.machine.tables import MACHINES
from tidldiag.knowledge.common_tables import SOCS, soc_in
from tidldiag.knowledge.fitting_releases import summary_of
from tidldiag.knowledge.sdk_numbers import release_of
from tidldiag.knowledge.tool_releases import family_of, releases

_TAG = re.compile(r"(?<![0-9])\d\d[._]\d\d[._]\d\d[._]\d\d(?![0-9])")
_KB_PER_MB = 1024


def examine_host(pc: Inspection) -> None:
    folder = pc.first("host_tools_folder", state="ok")
    tag, socs = (_tools_tag(pc, folder), _tools_socs(pc, folder)) if folder else (None, [])
    if wheel_soc := _soc_of_wheel_tools(pc, folder):
        socs = [wheel_soc]
    pc.show("processor", _processor_in_words(pc))
    examine_python(pc)
    _check_python(pc, tag)
    _check_soc_variable(pc, socs)
    if folder:
        _describe_tools(pc, folder, tag, socs)
    else:
        pc.show("tools", None)
    if folder and not wheel_soc:  # TI publishes no list of the wheel's files.
        _check_files(pc, folder)
        _check_wheels(pc, tag)
    free = pc.text("host_shared_memory", "free_kb")
    pc.show("/dev/shm", free and f"{int(free) // _KB_PER_MB:,} MB free")


def _processor_in_words(pc: Inspection) -> str:
    features = [str(line.fields.get("name")).upper() for line in pc.all("host_cpu_feature", state="present")]
    arch = pc.text("machine_system", "arch")
    return f"{arch} with {', '.join(features)}" if arch and features else arch


def _soc_of_wheel_tools(pc: Inspection, folder: Event | None) -> str | None:
    """Return the SoC whose tools inside TI's TVM wheel are in use, or are the only ones that this Python could use."""
    if folder:
        named = [(folder, name) for name in PurePosixPath(str(folder.fields.get("path"))).parts[-2:]]
    else:
        lines = [] if has_ti_build(pc, "onnxruntime") else pc.all("machine_wheel_tools")
        named = [(line, str(line.fields.get("name"))) for line in lines]
    for line, name in named:
        if name.isalnum() and (soc := soc_in(name)) and SOCS()[soc].tools_in_wheel:
            pc.state("soc", soc, line)
            return soc
    return None


def _own_folder_names(folder: Event) -> tuple[str, ...]:
    """TI's installers put the tools in `<SoC>/tidl_tools` or in `<SoC>/<release>/tidl_tools`."""
    names = PurePosixPath(str(folder.fields.get("path", ""))).parts[:-1]
    return names[-2:] if names and _TAG.fullmatch(names[-1]) else names[-1:]


def _tools_tag(pc: Inspection, folder: Event) -> str | None:
    labels = [pc.text("host_tools_label", "value", name=name) for name in ("release_id", "BRANCH")]
    found = next(filter(None, [*map(_TAG.search, labels), *map(_TAG.fullmatch, _own_folder_names(folder))]), None)
    return found[0].replace(".", "_") if found else None


def _tools_socs(pc: Inspection, folder: Event) -> list[str]:
    """Return the families that the tools may be for. A folder can be renamed, so its contents outrank its name."""
    device, msmc = (pc.text("host_tools_label", "value", name=name) for name in ("DEVICE_NAME", "MSMCSIZE_KB"))
    table = MACHINES().socs
    fitting = [soc for soc, row in table.items() if str(row.device_name) == device]
    fitting = [soc for soc in fitting if str(table[soc].msmc_kb) == msmc] or fitting
    names = [pc.text("host_tools_label", "value", name="target_device"), *_own_folder_names(folder)]
    named = next((family_of(soc) for name in names if name.isalnum() and (soc := soc_in(name))), None)
    return [named] if named and (named in fitting or not fitting) else fitting


def _describe_tools(pc: Inspection, folder: Event, tag: str | None, socs: list[str]) -> None:
    soc, sdk = socs[0] if len(socs) == 1 else None, release_of(tag or "")
    pc.derive("host_described", folder, soc=soc, sdk=sdk, tools=tag, path=folder.fields.get("path"))
    if "soc" not in pc.facts:
        pc.state("soc", soc, folder)
    pc.state("sdk", sdk, folder)
    pc.state("tools", sdk and tag, folder)
    pc.show("tools", f"`{folder.fields.get('path')}`")
    pc.show("release of the tools", tag or "not known, because the folder does not record it")
    pc.show("SoC of the tools", _names(socs) or "not known, because the folder does not record it")


def _names(socs: list[str]) -> str:
    return " or ".join(SOCS()[soc].name for soc in socs)


def _check_python(pc: Inspection, tag: str | None) -> None:
    """Where the release is not known, a wheel of TI's that is installed shows that this Python suits it."""
    python = pc.first("machine_python")
    if python is None or "version" not in python.fields:
        return
    wanted = summary_of([tag], None)["python"] if tag else None
    if wanted is None and (has_ti_build(pc, "onnxruntime") or has_ti_build(pc, "tvm")):
        return
    wanted = wanted or releases()[-1].python
    if version_numbers(str(python.fields["version"])) != version_numbers(wanted):
        fields = python.fields
        pc.derive("host_python_differs", python, version=fields["version"], wanted=wanted, path=fields.get("path"))


def _check_soc_variable(pc: Inspection, tools_socs: list[str]) -> None:
    variable = pc.first("machine_variable", name="SOC")
    if variable is None or "value" not in variable.fields:
        return
    value = str(variable.fields["value"])
    soc = soc_in(value) if value.isalnum() else None
    pc.state("soc", soc, variable)
    pc.show("SOC", f"`{value}`")
    if soc is None:
        pc.derive("host_soc_unknown", variable, value=value)
    elif tools_socs and _tools_of(soc) not in tools_socs:
        pc.derive("host_soc_differs", variable, value=value, tools=_names(tools_socs))


def _tools_of(soc: str) -> str:
    return soc if SOCS()[soc].tools_in_wheel else family_of(soc)


def _check_files(pc: Inspection, folder: Event) -> None:
    for name, purpose in MACHINES().tools_files.items() if pc.listing_end("tools") else ():
        if not pc.first("machine_file", name=name):
            pc.derive("machine_file_missing", folder, name=name, purpose=purpose)


def _check_wheels(pc: Inspection, tag: str | None) -> None:
    """A wheel's version changes only now and then, but pip also records the release that it was downloaded from."""
    wheel = pc.first("machine_package", name="onnxruntime_tidl")
    if tag is None or wheel is None or not has_ti_build(pc, "onnxruntime"):
        return
    version, source = str(wheel.fields.get("version", "")), str(wheel.fields.get("release", ""))
    wanted = summary_of([tag], None)["onnxruntime"]
    if wanted and version_numbers(version) != version_numbers(wanted):
        pc.derive("host_wheel_differs", wheel, tools=tag, version=version, wanted=wanted, release=source)
    elif release_of(source) not in (None, release_of(tag)):
        pc.derive("host_wheel_differs", wheel, tools=tag, version=version, release=source)
