"""The reference tables about TFLite models. Each file under knowledge_base/reference explains its fields."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from tidldiag.evidence.model.tables import Form, OperatorLimits
from tidldiag.knowledge.tables import Table


@dataclass(frozen=True)
class Fault:
    nodes: Literal["all", "unlisted", "parsed", "refused", "offloaded", "first"]
    form: str
    cause: str
    advice: str
    ops: tuple[str, ...] | None = None
    when: str = "true"
    step: Literal["", "float32", "built-in", "deny-type", "deny-name", "deny-detection", "no-allow-list"] = ""
    only_sometimes: bool = False

    refuses_own_keys = True


TFLITE_LIMITS = Table("tflite_limits", OperatorLimits)
TFLITE_WRONG_FORMS = Table("tflite_wrong_forms", dict[str, Form])
TFLITE_FAULTS = Table("tflite_faults", dict[str, Fault])
