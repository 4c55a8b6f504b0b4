"""Wraps a program's subscripts in calls to the recorder. Every node keeps its place, so line numbers do not change."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import Any

PREFIX = "_rootward_"
TRACED_METHODS = {"get", "setdefault", "append", "pop", "clear", "update", "extend"}
# Code in these fields is not run as it stands, or must keep its form.
UNTOUCHED_FIELDS = {"annotation", "returns", "pattern", "bases", "decorator_list", "type_params"}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Place:
    """One access in the source."""

    line: int
    loops: int
    # What is subscripted, if that is a name or an attribute.
    base: ast.expr
    # The variables worth showing, with those of its own line first.
    variables: list[str]
    is_update: bool = False


def last_name(node: ast.AST) -> str:
    if isinstance(node, ast.Subscript):
        return last_name(node.value)
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def pointer_fields(tree: ast.AST) -> set[str]:
    """The attributes that might point from one object to another."""
    stored, subscripted, followed = set(), set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Attribute):
            subscripted.add(node.value.attr)
        elif isinstance(node, ast.Attribute):
            if isinstance(node.ctx, ast.Store):
                stored.add(node.attr)
            if isinstance(node.value, ast.Attribute):
                followed.add(node.value.attr)
            if last_name(node.value) != "self":
                followed.add(node.attr)
    return (stored & followed) - subscripted


def own_variables(scope: ast.AST) -> list[str]:
    """A function's parameters and the names that it assigns, in the order of the source."""
    found, waiting = [], list(ast.iter_child_nodes(scope))
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)):
            found.append((node.lineno, node.col_offset, node.arg if isinstance(node, ast.arg) else node.id))
        if not isinstance(node, (*SCOPES, ast.ClassDef)):
            waiting.extend(ast.iter_child_nodes(node))
    return [name for _, _, name in sorted(found)]


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.places: list[Place] = []
        self._fields = pointer_fields(tree)
        self._functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self._names_by_line: dict[int, list[str]] = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.Name):
                self._names_by_line.setdefault(node.lineno, []).append(node.id)
        self._variables = own_variables(tree)
        self._loops = 0
        self._class_name = ""

    def generic_visit(self, node: Any) -> Any:
        outer = self._variables, self._loops, self._class_name
        if isinstance(node, SCOPES):
            self._variables, self._loops = own_variables(node), 0
        if isinstance(node, ast.ClassDef):
            self._class_name = node.name
        self._loops += isinstance(node, LOOPS)
        untouched = {field: getattr(node, field) for field in UNTOUCHED_FIELDS if hasattr(node, field)}
        for field in untouched:
            setattr(node, field, None)
        super().generic_visit(node)
        vars(node).update(untouched)
        self._variables, self._loops, self._class_name = outer
        return node

    def _hook(self, name: str, node: ast.expr, base: ast.expr, *arguments: ast.expr) -> ast.expr:
        on_line = self._names_by_line.get(node.lineno, [])
        variables = sorted(dict.fromkeys(self._variables + on_line), key=lambda each: each not in on_line)
        self.places.append(Place(node.lineno, self._loops, base, variables))
        call = ast.Call(ast.Name(PREFIX + name, ast.Load()), [ast.Constant(len(self.places) - 1), *arguments], [])
        return ast.copy_location(call, node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        base = node.value
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self._hook("cells", node, base, node.value)
        elif not any(isinstance(part, (ast.Slice, ast.Starred)) for part in ast.walk(node.slice)):
            return self._hook("read", node, base, node.value, node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if node.attr not in self._fields or isinstance(node.ctx, ast.Del):
            return node
        is_private = node.attr.startswith("__") and not node.attr.endswith("__") and self._class_name
        name = ast.Constant(f"_{self._class_name.lstrip('_')}{node.attr}" if is_private else node.attr)
        if isinstance(node.ctx, ast.Load):
            return self._hook("read_field", node, node, node.value, name)
        return ast.copy_location(ast.Subscript(self._hook("fields", node, node, node.value), name, node.ctx), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        node.target = self.visit(node.target)
        if isinstance(node.target, ast.Subscript):
            self.places[-1].is_update = True
        node.value = self.visit(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        method = node.func
        base = method.value if isinstance(method, ast.Attribute) else method
        first = node.args[0] if node.args else method
        self.generic_visit(node)
        # A lambda cannot assign, so it calls what an assignment would.
        if isinstance(method, ast.Attribute) and method.attr == "__setitem__" and len(node.args) == 2:
            method.value = self._hook("cells", node, base, method.value) if last_name(base) else method.value
        elif last_name(method) == "setitem" and len(node.args) == 3 and "setitem" not in self._functions:
            node.args[0] = self._hook("cells", node, first, node.args[0])
        elif isinstance(method, ast.Attribute) and method.attr in TRACED_METHODS and node.func is method:
            node.func = self._hook("method", method, base, method.value, ast.Constant(method.attr))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        base = node.comparators[0]
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)) or not last_name(base):
            return node
        has = self._hook("has", node, base, node.left, node.comparators[0])
        return has if isinstance(node.ops[0], ast.In) else ast.copy_location(ast.UnaryOp(ast.Not(), has), node)


def rewrite(tree: ast.Module) -> list[Place]:
    """Changes the tree, and returns the places that its hooks are numbered by."""
    rewriter = Rewriter(tree)
    ast.fix_missing_locations(rewriter.visit(tree))
    return rewriter.places
