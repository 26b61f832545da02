"""Diagnoses settings that a test writes, and words their findings in one line each."""

from onnx_models import UNOPTIMIZED, saved

import tidldiag
from tidldiag.diagnosis.conclusion import first_step


def diagnose_settings(folder, files, model=None, **more):
    """`files` has the text or bytes of each file by its name. A model is judged as it is stored, which is faster."""
    for name, text in files.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    paths = [*(folder / name for name in files), *([saved(model, folder)] if model else [])]
    return tidldiag.diagnose_file(*paths, **({"options": UNOPTIMIZED} if model else {}) | more)


def faults_of(report):
    """Return `line: title => first step` for each error and warning that rests on the settings."""
    own = [one for one in report.findings if one.severity != "info" and not one.evidence[0].source.endswith(".onnx")]
    return [
        f"{one.evidence[0].line}: {one.title} => {first_step(one).snippet or first_step(one).action}" for one in own
    ]


def assert_one_fault(report, *parts):
    (fault,) = faults_of(report)
    assert [part for part in parts if part not in fault] == [], fault
