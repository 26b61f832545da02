"""The page for one of TIDL's compile or inference options."""

from __future__ import annotations

from tidldiag.evidence.settings.tables import OPTIONS, Option
from tidldiag.lookup.question import Question
from tidldiag.lookup.tables import LOOKUP
from tidldiag.rendering.terminal_text import TerminalText


def documented_options() -> dict[str, Option]:
    return {key: option for key, option in OPTIONS().items() if option.about}


def option_page(question: Question) -> TerminalText | None:
    """Return the page of the option that is asked for. Its prefix may be left out, and a value may follow it."""
    name = question.text.partition("=")[0].strip().lower()
    page, options = TerminalText(question.width), documented_options()
    keys = [key for key in options if name in (key, *key.split(":")[1:]) or key.startswith(f"{name}:layer")]
    for key in keys:
        option = options[key]
        use = LOOKUP().option_uses.get(option.for_) or LOOKUP().option_uses["compile"]
        page.gap()
        page.paragraph(use.text, (f"{key}: ", "bold"))
        page.paragraph(option.about, indent=2)
        facts = {"values": option.values, "default": option.default, "documented from tools": option.since}
        for label, fact in facts.items():
            if fact not in (None, ""):
                page.paragraph(str(fact), (f"{label}: ", "bold"), indent=2)
        page.line((f"  [{option.source or use.source}]", "dim"))
        page.snippet(f"options[{key!r}] = {option.example!r}".replace("'", '"'))
    return page if keys else None
