"""What the HTML pages share: templates, and a Content-Security-Policy that admits only their style and script."""

from __future__ import annotations

import base64
import functools
import hashlib
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tidldiag.diagnosis import conclusion
from tidldiag.knowledge.fact_text import fact_in
from tidldiag.rendering import wording
from tidldiag.rendering.figures import offload_text, timing_text

_TEMPLATES = Path(__file__).with_name("templates")
_STYLES = ("page.css", "figures.css", "media.css")
_LONG_WORD = 22


def render_page(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def _prose(text: str) -> Markup:
    """Escape text, and set its `code` spans as code."""
    parts = wording.split_code(text)
    return Markup().join(Markup("<code>{}</code>").format(part) if is_code else part for part, is_code in parts)


def _sentence(text: str) -> Markup:
    """Rules write in lower case. A first word that may be a name keeps its spelling."""
    first = text.partition(" ")[0].rstrip(",:")
    is_plain = first.replace("'", "").isalpha() and first.islower() and not first.startswith(("onnx", "numpy", "tidl"))
    return _prose(text[:1].upper() + text[1:] if is_plain else text)


def _path(text: str) -> Markup:
    """Let a line break after each `/` of a node's name, rather than inside a word."""
    return Markup("/<wbr>").join(text.split("/"))


def _has_long_word(cell: object) -> bool:
    """Only such a word, a path or a node's name, may be broken to make a table fit."""
    return any(len(word) > _LONG_WORD for word in str(cell).split())


def _source_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@functools.cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    style = "".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in _STYLES)
    script = (_TEMPLATES / "report.js").read_text(encoding="utf-8")
    policy = f"default-src 'none'; style-src {_source_hash(style)}; script-src {_source_hash(script)}; img-src data:"
    environment.globals.update(
        style=Markup(style),
        script=Markup(script),
        policy=Markup(f"{policy}; base-uri 'none'; form-action 'none'"),
        wording=wording,
        fact_in=fact_in,
        offload_text=offload_text,
        timing_text=timing_text,
        conclusion=conclusion,
    )
    environment.filters.update(prose=_prose, sentence=_sentence, path=_path)
    environment.tests.update(long=_has_long_word)
    return environment
