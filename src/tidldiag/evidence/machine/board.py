"""Compares what `doctor` saw on a board with what TIDL needs on its SoC."""

from __future__ import annotations

import re

from tidldiag.evidence.machine.inspection import Inspection
from tidldiag.evidence.machine.python import examine_python
from tidldiag.evidence.machine.tables import MACHINES, SocNeeds
from tidldiag.knowledge.common_tables import SOCS
from tidldiag.knowledge.sdk_numbers import release_of
from tidldiag.knowledge.tool_releases import exact_version, family_of, is_tag, releases_for

_VERSION = re.compile(r"\d+(?:[._]\d+)+")
_NET_VERSION = re.compile(r"0x[0-9a-f]{8}")


def examine_board(board: Inspection) -> None:
    soc = _describe(board)
    needs = MACHINES().socs.get(family_of(soc)) if soc else None
    if needs:
        _check_c7x(board, needs)
        _check_heap(board, needs)
        _check_devices(board)
        _check_libraries(board)
    elif end := board.listing_end("identity"):
        board.derive("board_not_covered", end, soc=soc)
    examine_python(board)


def _label(board: Inspection, name: str) -> str:
    return board.text("board_label", "value", name=name)


def _describe(board: Inspection) -> str | None:
    basis = board.first("board_label")
    if basis is None:
        return None
    names = f"{_label(board, 'compatible')},{_label(board, 'family')}".lower()
    soc = next((soc for word, soc in MACHINES().board_names.items() if word in names), None)
    version = _sdk_version(board)
    # TI's updater installs a later release under the SDK's file names, with headers that need not belong to it.
    is_patched = board.first("board_backup") is not None
    sdk = None if is_patched else release_of(version)
    trusts_headers = not is_patched and board.listing_end("identity") is not None
    exact = _exact_release(board, version) if sdk and trusts_headers else None
    word = _net_version(board) if trusts_headers else None
    patched = 1 if is_patched else None
    board.derive("board_described", basis, soc=soc, sdk=sdk, patch_release=exact, net_version=word, patched=patched)
    board.state("soc", soc, basis)
    board.state("sdk", sdk, basis)
    board.state("sdk_version", exact, basis)
    board.show("SoC", SOCS()[soc].name if soc else "not known")
    board.show("SDK", (release_of(version) or "not known") + (", patched by TI's updater" if is_patched else ""))
    board.show("network version that the headers expect", word or "not known")
    return soc


def _sdk_version(board: Inspection) -> str:
    """The library is on every image, and the start-up script only on the Edge AI image."""
    labels = (_label(board, name) for name in ("vision_apps", "EDGEAI_SDK_VERSION", "EDGEAI_VERSION"))
    return next((found[0] for found in map(_VERSION.search, labels) if found), "")


def _exact_release(board: Inspection, version: str) -> str | None:
    """A library that ends in `.0` may have kept its name in a patch release, so it does not tell."""
    firmware = _label(board, "C7X_FIRMWARE_VERSION")
    if release_of(firmware) == release_of(version):
        tag = exact_version(firmware)
        if is_tag(tag) and any(release.tag == tag for release in releases_for(tag)):
            return tag
    exact = exact_version(version)
    return None if exact == release_of(version) or exact.endswith(".0") else exact


def _net_version(board: Inspection) -> str | None:
    """Newer headers list a word for each firmware, and name the one in use."""
    value = _label(board, _label(board, "TIDL_NET_VERSION_FW_ACTIVE") or "TIDL_NET_VERSION").lower()
    return value if _NET_VERSION.fullmatch(value) else None


def _check_c7x(board: Inspection, needs: SocNeeds) -> None:
    end = board.listing_end("processors")
    states = []
    for position, name in enumerate(needs.c7x):
        is_first = 1 if position == 0 else None
        if core := board.first("board_processor", name=name):
            fields = {key: core.fields.get(key) for key in ("name", "state", "firmware", "image")}
            board.derive("board_c7x", core, first=is_first, endpoint=_endpoint(board, name), **fields)
            states.append(f"`{name}` is {fields['state']}")
        elif end and is_first:  # Some devices of a family have fewer cores.
            board.derive("board_c7x", end, first=is_first, name=name, state="absent")
            states.append("Linux lists none")
    board.show("C7x", ", ".join(states))


def _endpoint(board: Inspection, core: str) -> str:
    """An endpoint whose core could not be told may be this core's."""
    port = MACHINES().openvx_port
    lines = [line for line in board.all("board_endpoint") if str(line.fields.get("name")).endswith(f".{port}")]
    owners = {line.fields.get("owner") for line in lines}
    if core in owners:
        return "present"
    return "absent" if board.listing_end("endpoints") and None not in owners else "unknown"


def _check_heap(board: Inspection, needs: SocNeeds) -> None:
    heap = next((line for line in board.all("board_heap") if str(line.fields.get("name")).endswith(needs.heap)), None)
    if heap:
        board.derive("board_shared_heap", heap, name=heap.fields["name"], state=heap.fields.get("state"))
        board.show("shared heap", f"`{heap.fields['name']}`")
    elif end := board.listing_end("heaps"):
        board.derive("board_shared_heap", end, name=f"carveout_{needs.heap}", state="absent")
        board.show("shared heap", "missing")
    else:
        board.show("shared heap", None)


def _check_devices(board: Inspection) -> None:
    if end := board.listing_end("devices"):
        paths = [str(line.fields.get("path")) for line in board.all("board_device")]
        for start in MACHINES().board_devices:
            if not any(path.startswith(start) for path in paths):
                board.derive("board_device_missing", end, path=start)


def _check_libraries(board: Inspection) -> None:
    if end := board.listing_end("libraries"):
        openvx = MACHINES().openvx_library
        if board.listing_end("identity") and not (
            _label(board, "vision_apps") or board.first("machine_file", name=openvx)
        ):
            board.derive("machine_file_missing", end, name=openvx, purpose="all")
        for name, purpose in MACHINES().board_libraries.items():
            if not board.first("machine_file", name=name):
                board.derive("machine_file_missing", end, name=name, purpose=purpose)
