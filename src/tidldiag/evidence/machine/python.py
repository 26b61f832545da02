"""What `doctor` output shows of the Python environment, on a PC and on a board alike."""

from __future__ import annotations

import re

from tidldiag.evidence.machine.inspection import Inspection
from tidldiag.evidence.machine.tables import MACHINES

_BUILDS = {"ti": "TI's build", "stock": "not TI's build", "absent": "not installed", "broken": "incomplete"}


def version_numbers(version: str) -> tuple[int, ...]:
    """Return the major and minor number of a version."""
    return tuple(map(int, re.findall(r"\d{1,9}", version)[:2]))


def has_ti_build(inspection: Inspection, runtime: str) -> bool:
    return inspection.first("machine_runtime", name=runtime, build="ti") is not None


def examine_python(inspection: Inspection) -> None:
    python = inspection.first("machine_python")
    if python is None or "version" not in python.fields:
        inspection.show("Python", "`python3` was not found" if python else None)
        return
    inspection.show("Python", f"{python.fields['version']} at `{python.fields.get('path')}`")
    table = MACHINES()
    inspection.show("runtimes", "; ".join(_runtime_in_words(inspection, name) for name in table.runtimes))
    _check_numpy(inspection)
    folder = inspection.text("machine_package", "path", name="onnxruntime_tidl")
    for name in table.stock_onnxruntime if has_ti_build(inspection, "onnxruntime") else ():
        if stock := inspection.first("machine_package", name=name, path=folder):
            inspection.derive("onnxruntime_installed_twice", stock, name=name)


def _runtime_in_words(inspection: Inspection, name: str) -> str:
    build = inspection.text("machine_runtime", "build", name=name)
    package = "onnxruntime_tidl" if (name, build) == ("onnxruntime", "ti") else name
    version = inspection.text("machine_package", "version", name=package) if build in ("ti", "stock") else ""
    return " ".join(filter(None, (name, version, f"({_BUILDS.get(build, 'not checked')})")))


def _check_numpy(inspection: Inspection) -> None:
    """The first NumPy on Python's path is the one that is imported."""
    numpy = inspection.first("machine_package", name="numpy")
    if numpy is None:
        return
    version = str(numpy.fields.get("version", ""))
    runtime = inspection.text("machine_package", "version", name="onnxruntime_tidl")
    is_too_old = bool(runtime) and version_numbers(runtime) < version_numbers(MACHINES().numpy_2_from)
    inspection.derive(
        "machine_numpy",
        numpy,
        version=version,
        major=next(iter(version_numbers(version)), None),
        path=numpy.fields.get("path"),
        runtime_for_numpy_1=runtime if is_too_old else None,
    )
