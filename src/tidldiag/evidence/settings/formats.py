"""Tells which format of settings a file has."""

from __future__ import annotations

import os
import re
from typing import Literal

from tidldiag.core.file_types import head_of

Format = Literal["json", "yaml", "prototxt", "import"]

_HEAD_BYTES = 1 << 16
_BY_SUFFIX: dict[str, Format] = {".json": "json", ".yaml": "yaml", ".yml": "yaml"}
# These are loose, so that a file whose only key is misspelt is still known.
OPTION_KEY = (
    r"(?i)(advanced?_?option|object_?detection|(runtime|compile|infer|delegate|provider)_options|tensor_?bit|tidl_tools"
    r"|artifacts?_folder|accuracy_?level|debug_?level|deny_?list|allow_?list|num_(tidl_)?subgraph|calibration_(fr|it)"
    r"|meta_(arch|layers)|quantization_scale|core_(number|start))"
)
_REPORT = r'\s*\{\s*"schema_version"'
_FRAMEWORK = r"(?m)^(session|pipeline_type|task_type)\s*:"  # Its own keys are like options, which it keeps apart.
_DETECTOR = r"\b(tidl_\w+|caffe_\w+|centernet|\w*ssd|yolo_param|detection_output_param)\s*:?\s*[{<]|\bbox_input\s*:"
_IMPORTER_KEY = r"(?im)^\s*(modelType|inputNetFile|outputNetFile|outputParamsFile|num(Param|Feature)Bits)\s*="
_TITLE = r"(?i)(?!.*(error|fail|fault|abort|kill|not\b))[a-z][\w ,-]+$"  # The importer skips words that are no keys.
_CONFIG_LINE = r"\s*($|#|//|;|\[\w+\]\s*$|[\w:.-]+\s*=|[a-z]+[A-Z0-9]\w*\b(?!\.)|[-\d., ]+$)"


def format_of(path: str) -> Format | None:
    """Return the format of a file of settings, or None for any other file. A log may quote settings, and is none."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix == ".log" or not os.path.isfile(path):
        return None
    head = head_of(path)[:_HEAD_BYTES].replace(b"\x00", b"").decode("ascii", "ignore")
    if suffix in _BY_SUFFIX:
        has_key = re.search(rf"""{OPTION_KEY}[\w:]{{0,60}}["']?\s*[:=]""", head)
        is_other = re.match(_REPORT, head) or (re.search(_FRAMEWORK, head) and "runtime_options" not in head)
        return _BY_SUFFIX[suffix] if has_key and not is_other else None
    lines = [line for line in head.splitlines() if line.strip()[:1] not in ("", "#")]
    if suffix == ".prototxt" or (lines and re.match(r"""\s*(name\s*:\s*["']|\w+\s*\{\s*$)""", lines[0])):
        return "prototxt" if is_detector(head) or not lines else None
    lines = lines[1:] if lines and re.match(_TITLE, lines[0]) else lines
    if all(re.match(_CONFIG_LINE, line) for line in lines) and re.search(_IMPORTER_KEY, "\n".join(lines)):
        return "import"
    return None


def is_detector(text: str) -> bool:
    """Tell a detector's prototxt from a Caffe model or a file of scales, which have the same suffix."""
    return re.search(_DETECTOR, text) is not None and not re.search(r"(?m)^layers?\s*\{", text)
