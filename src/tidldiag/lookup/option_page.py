"""The page for one of TIDL's compile or inference options."""

from __future__ import annotations

from tidldiag.lookup.question import Question
from tidldiag.rendering.terminal_text import TerminalText

_LABELS = {"values": "values", "default": "default", "since": "documented from tools"}


def option_page(question: Question) -> TerminalText | None:
    """The prefix of a key, such as `advanced_options:`, may be left out, and a value may follow it."""
    name = question.text.partition("=")[0].strip().lower()
    table = question.knowledge.tables["provider_options"]
    keys = [key for key in table["options"] if name in (key, *key.split(":")[1:]) or key.startswith(f"{name}:layer")]
    if not keys:
        return None
    page = TerminalText(question.width)
    for key in keys:
        option = table["options"][key]
        use = table["uses"][option.get("for", "compile")]
        page.gap()
        page.paragraph(use["text"], (f"{key}: ", "bold"))
        page.paragraph(option["about"], indent=2)
        for field, label in _LABELS.items():
            if field in option:
                page.paragraph(str(option[field]), (f"{label}: ", "bold"), indent=2)
        page.line((f"  [{option.get('source', use['source'])}]", "dim"))
        page.snippet(f"options[{key!r}] = {option['example']!r}".replace("'", '"'))
    return page
