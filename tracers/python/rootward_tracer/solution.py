"""Calling a `class Solution` as LeetCode does."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterable
from typing import Any

from .leetcode import as_declared, as_listed

CONSTANTS = {"true": True, "false": False, "null": None}


class Mismatch(Exception):
    """The example cannot be given to the class, which is no fault of the program."""

    def __init__(self, **details: Any) -> None:
        self.details = details


class Constants(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(CONSTANTS[node.id]) if node.id in CONSTANTS else node


def value_of(argument: dict[str, Any]) -> Any:
    try:
        return json.loads(argument["value"])
    except ValueError:
        try:
            return ast.literal_eval(Constants().visit(ast.parse(argument["value"], mode="eval")))
        except (ValueError, SyntaxError, TypeError):
            raise Mismatch(kind="value", line=argument["line"], found=argument["value"][:40]) from None


def call(method: Any, names: list[str | None], values: list[Any]) -> str:
    """What the method returns, as JSON. One that returns nothing is taken to work on its first argument."""
    code, types = getattr(method, "__code__", None), getattr(method, "__annotations__", {})
    parameters = [name for name in code.co_varnames[: code.co_argcount] if name not in ("self", "cls")] if code else []
    is_named = set(names) <= set(parameters)
    own_names = names if is_named else parameters + names[len(parameters) :]
    values = [as_declared(value, types.get(name)) for name, value in zip(own_names, values)]
    result = method(**{str(name): value for name, value in zip(names, values)}) if is_named else method(*values)
    if result is None and values and types.get("return", "") in (None, "None"):
        result = values[0]
    return json.dumps(result, separators=(",", ":"), ensure_ascii=False, default=as_plain)


def as_plain(value: Any) -> Any:
    if type(value).__name__ in ("ListNode", "TreeNode"):
        return as_listed(value)
    return value.tolist() if hasattr(value, "tolist") else list(value) if isinstance(value, Iterable) else repr(value)
