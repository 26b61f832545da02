"""Constructed logs, and short ways to ask about their diagnosis."""

import json
import textwrap
from pathlib import Path

import tidldiag

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = sorted((ROOT / "sample_logs").glob("*.log"))


def sample_path(name):
    return ROOT / "sample_logs" / f"{name}.log"


def sample(name):
    return sample_path(name).read_text(encoding="utf-8")


ALG_ALLOC = sample("algalloc-status-1110")
SIX_D = sample("six-d-tensor-reaches-arm")
HEALTHY = sample("ok-inference")
FALLBACK = (
    "EP Error Unknown Provider Type: TIDLExecutionProvider when using ['TIDLExecutionProvider']\n"
    "Falling back to ['CPUExecutionProvider'] and retrying.\n"
)
UNKNOWN_ERROR = "TIDL_FROB: ERROR: gizmo 7 is jammed\n"


def pool_failure(node):
    return f"Non-zero status code returned while running MaxPool node. Name:'{node}' Status Message: Unsupported pooling size.\n"  # noqa: E501


def board_failure(at):
    return (
        "APP: Init ... !!!\n"
        f"{at:6}.100000 s: MEM: Init ... !!!\n"
        f"{at:6}.900100 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure "
        "cmd_status: -1\n"
        f"{at:6}.900200 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node "
        "TIDLNode\n"
        "TIDL_RT_OVX: ERROR: Verifying TIDL graph ... Failed !!!\n"
    )


def c7x_version_error(at):
    return (
        f"[C7x_1 ] {at:6}.800000 s:  VX_ZONE_ERROR: [tivxKernelTIDLCreate:900] "
        "Network version - 0x20240401, Expected version - 0x20241120\n"
    )


def rules_of(report):
    return [finding.rule for finding in report.findings]


def gist(log, with_line=True):
    report = tidldiag.diagnose(log)
    return report.verdict, rules_of(report), report.top.evidence[0].line if report.top and with_line else None


def events_of(log, **settings):
    return [event for run in tidldiag.diagnose(log, **settings)._details.events for event in run if event.messages]


def write(folder, name, text):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
    return path


def notebook(text, indent=1):
    output = {"output_type": "stream", "name": "stdout", "text": text.splitlines(keepends=True)}
    cell = {"cell_type": "code", "source": ["print('Graph verify failed')"], "outputs": [output]}
    return json.dumps({"cells": [cell], "nbformat": 4}, indent=indent)
