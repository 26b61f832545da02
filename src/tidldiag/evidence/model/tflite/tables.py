"""The reference tables about TFLite models. Each file under knowledge_base/reference explains its fields."""

from __future__ import annotations

from tidldiag.evidence.model.tables import OperatorLimits
from tidldiag.knowledge.tables import Table

TFLITE_LIMITS = Table("tflite_limits", OperatorLimits)
