"""Decodes the numbers that TIDL prints: status codes, wait statuses and network versions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from tidldiag.context.tables import STATUS_CODES
from tidldiag.core.endings import SHELL_SIGNAL_BASE, SIGNALS
from tidldiag.knowledge.sdk_numbers import in_range


def readings(code: object, sdks: Sequence[str] = ()) -> list[dict[str, Any]]:
    """Return what a status number or symbol means in each numbering that one of `sdks` (or any SDK) may use."""
    found = []
    for name, scheme in STATUS_CODES().schemes.items():
        if sdks and scheme.range and not any(in_range(sdk, scheme.range) for sdk in sdks):
            continue
        for number, symbol in scheme.codes.items():
            if str(code).upper() in (str(number), symbol):
                meaning = symbol_meaning(symbol)
                shown = number if isinstance(number, int) else None
                found.append({"scheme": name, "sdks": scheme.sdks, "code": shown, "symbol": symbol, "meaning": meaning})
    return found


def symbol_meaning(symbol: object) -> str:
    symbol = str(symbol)
    for ending, meaning in STATUS_CODES().meanings.items():
        if symbol.endswith(ending):
            return meaning
    return re.sub(r"^(?:TIDL_E|TIDL_ERROR|VX_ERROR|TIVX_ERROR|VX)_", "", symbol).replace("_", " ").lower()


def wait_status(status: object) -> dict[str, Any]:
    """Decode what `system()` returned on Linux into a signal's name or an exit status."""
    if not isinstance(status, int) or status <= 0:
        return {"signal": None, "exit": None}
    code = status >> 8
    number = status & 0x7F if not code else code - SHELL_SIGNAL_BASE
    if 0 < number < 32:
        return {"signal": SIGNALS.get(number, f"signal {number}"), "exit": None}
    return {"signal": None, "exit": code}
