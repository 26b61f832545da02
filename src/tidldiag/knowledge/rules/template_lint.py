"""Finds mistakes in a template without running it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping

from jinja2 import TemplateError, meta, nodes

from tidldiag.knowledge.rules.templates import environment
from tidldiag.knowledge.rules.yaml_file import did_you_mean

_FORBIDDEN = (nodes.Import, nodes.FromImport, nodes.Include, nodes.Extends, nodes.Macro, nodes.CallBlock, nodes.Block)
_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)


def template_problems(source: str, variables: Collection[str], fields: Mapping[str, Collection[str]]) -> Iterator[str]:
    """`fields` gives the attributes of each variable that is one event."""
    if "{" not in source:
        return
    try:
        tree = environment().parse(source)
        unknown = meta.find_undeclared_variables(tree) - set(variables)
    except (TemplateError, RecursionError) as error:
        yield f"the template is broken: {error}"
        return
    if any(tree.find_all(_FORBIDDEN)):
        yield "a template may not import, include or define macros"
    for name in sorted(unknown):
        yield f"the template uses `{name}`, which is not defined{did_you_mean(name, variables)}"
    for used in tree.find_all(nodes.Filter):
        if used.name not in environment().filters:
            yield f"unknown filter `{used.name}`{did_you_mean(used.name, environment().filters)}"
    for node in tree.find_all(nodes.Getattr):
        name = node.node.name if isinstance(node.node, nodes.Name) else ""
        if node.attr.startswith("_"):
            yield f"a template may not use `{node.attr}`"
        elif name in fields and node.attr not in fields[name]:
            yield f"`{name}` has no field `{node.attr}`{did_you_mean(node.attr, fields[name])}"


def quoting_problems(snippet: str) -> Iterator[str]:
    """Values are quoted for the snippet's language, which a second pair of quotes would undo."""
    marked = _TAG.sub(lambda tag: "\0" if tag[0].startswith("{{") else "", snippet)
    quote = ""
    for piece in re.findall(r"""\\.|(?<!\S)#[^\n]*|.""", marked, re.DOTALL):
        if "\0" in piece and quote:
            yield "a value stands inside quotes; the snippet quotes it by itself"
            return
        if piece in ("'", '"') and quote in ("", piece):
            quote = "" if quote else piece
    if "<<" in marked and "\0" in marked.partition("<<")[2]:
        yield "a value stands in a here-document, where shell quoting does not hold"
