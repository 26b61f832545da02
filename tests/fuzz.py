"""Fuzzes the readers of logs and TFLite models, and the formats, with atheris: python tests/fuzz.py -max_total_time=600

An input fails if it raises anything but a clean refusal, breaks a rule, or takes over five seconds.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

import atheris
from tflite_models import Model, mixed_network

with atheris.instrument_imports(include=["tidldiag"]):
    from tidldiag.api.diagnoser import diagnose, diagnose_file
    from tidldiag.core.errors import InputError
    from tidldiag.evidence.model.tflite import conversion, model_file  # noqa: F401
    from tidldiag.knowledge.packs import load_knowledge
    from tidldiag.redaction import redactor  # noqa: F401


def report_on(data):
    if data[4:8] != b"TFL3":
        return diagnose(data)
    with tempfile.NamedTemporaryFile(suffix=".tflite", buffering=0) as model:
        model.write(data)
        return diagnose_file(model.name)


def check(data):
    try:
        report = report_on(data)
    except InputError:
        return
    assert not [notice for notice in report.notices if "failed and was left out" in notice], report.notices
    report.to_json()
    [report.to_text, report.to_markdown, report.to_junit, report.to_html][len(data) % 4]()


def seeds():
    logs = [example.log.encode() for rule in load_knowledge().rules for example in rule.examples]
    logs += [path.read_bytes() for path in (Path(__file__).parent.parent / "sample_logs").glob("*.log")]
    notebook = {"cells": [{"outputs": [{"text": logs[0].decode().splitlines(keepends=True)}]}]}
    detector = Model((1, 2, 2, 1))
    detector.ssd(detector.x)
    logs += [mixed_network().to_bytes(), detector.to_bytes()]
    return [*logs, gzip.compress(logs[0]), logs[0].decode().encode("utf-16"), json.dumps(notebook, indent=1).encode()]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, "-timeout=5", "-max_len=4096", corpus], check)
        atheris.Fuzz()
