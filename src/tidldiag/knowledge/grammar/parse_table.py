"""Steps through the LALR table that Lark built for a grammar file. It is plain data, so Lark need not be imported."""

from __future__ import annotations

import json

from tidldiag.knowledge import compiled_json
from tidldiag.knowledge.grammar.compiled import Terminal

END = "$END"


class ParseTable:
    def __init__(self, saved: str) -> None:
        table = json.loads(compiled_json.expanded(saved))
        self.terminals = {terminal[0]: Terminal(*terminal) for terminal in table["terminals"]}
        self.starts: dict[str, int] = table["starts"]
        # For each state and symbol: the state to shift to, or the rule to reduce to and how many symbols it takes.
        self.actions: list[dict[str, int | tuple[str, int]]] = table["actions"]

    def feed(self, stack: list[int], symbol: str) -> None:
        """Take in a symbol that the state on top of `stack` allows."""
        while not isinstance(action := self.actions[stack[-1]][symbol], int):
            rule, size = action
            del stack[len(stack) - size :]
            self.feed(stack, rule)
        stack.append(action)
