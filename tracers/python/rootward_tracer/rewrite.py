"""Wraps a program's subscripts in calls to the recorder. Every node keeps its place, so line numbers do not change."""

from __future__ import annotations

import ast
import copy
from dataclasses import dataclass
from typing import Any

from .uses import counted_container, names_of_sets

PREFIX = "_rootward_"
TRACED_METHODS = {"get", "setdefault", "append", "pop", "clear", "update", "extend"}
# Code in these fields is not run as it stands, or must keep its form.
UNTOUCHED_FIELDS = {"annotation", "returns", "pattern", "bases", "decorator_list", "type_params"}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
ONLY_READS = (ast.Subscript, ast.Attribute, ast.Name, ast.Constant, ast.BinOp, ast.operator, ast.Load)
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
    # The kind of event that it gives, if it is no plain read or write: `update`, `result` or `whole`.
    kind: str = ""
    # Its value is used as a name: as a key, as a member, or to be compared with another node.
    is_name: bool = False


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


def own_nodes(scope: ast.AST) -> list[ast.AST]:
    """What is in a function, and not in the functions and classes that it defines."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, (*SCOPES, ast.ClassDef)):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def own_variables(scope: ast.AST) -> list[str]:
    """A function's parameters and the names that it assigns, in the order of the source."""
    found = [
        (node.lineno, node.col_offset, node.arg if isinstance(node, ast.arg) else node.id)
        for node in own_nodes(scope)
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    ]
    return [name for _, _, name in sorted(found)]


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, first_place: int) -> None:
        self.places: list[Place] = []
        self._first_place = first_place
        self._names_of_sets = names_of_sets(tree)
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
        places_before = len(self.places)
        untouched = {field: getattr(node, field) for field in UNTOUCHED_FIELDS if hasattr(node, field)}
        for field in untouched:
            setattr(node, field, None)
        super().generic_visit(node)
        vars(node).update(untouched)
        if isinstance(node, SCOPES) and len(self.places) > places_before:
            self._wrap_results(node)
        self._variables, self._loops, self._class_name = outer
        return node

    def _wrap_results(self, function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> None:
        """A function that reads cells may be a find, so what it returns is noted."""
        if isinstance(function, ast.Lambda):
            function.body = self._hook("result", function.body, function.body, function.body)
        for node in own_nodes(function):
            if isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Constant):
                node.value = self._hook("result", node.value, node.value, node.value)

    def _hook(self, name: str, node: ast.expr, base: ast.expr, *arguments: ast.expr) -> ast.Call:
        on_line = self._names_by_line.get(node.lineno, [])
        variables = sorted(dict.fromkeys(self._variables + on_line), key=lambda each: each not in on_line)
        kind = name if name in ("result", "whole") else ""
        number = ast.Constant(self._first_place + len(self.places))
        self.places.append(Place(node.lineno, self._loops, base, variables, kind, node in self._names_of_sets))
        call = ast.Call(ast.Name(PREFIX + name, ast.Load()), [number, *arguments], [])
        return ast.copy_location(call, node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        base = node.value
        plain = copy.deepcopy(node) if all(isinstance(part, ONLY_READS) for part in ast.walk(node)) else None
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self._hook("cells", node, base, node.value)
            return node
        if any(isinstance(part, (ast.Slice, ast.Starred)) for part in ast.walk(node.slice)):
            return node
        read = self._hook("read", node, base, node.value, node.slice)
        # Once its share is spent, a read costs no call.
        share = ast.Subscript(ast.Name(PREFIX + "shares", ast.Load()), read.args[0], ast.Load())
        return ast.copy_location(ast.IfExp(share, read, plain), node) if plain else read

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
            self.places[-1].kind = "update"
        node.value = self.visit(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        method = node.func
        base = method.value if isinstance(method, ast.Attribute) else method
        first = node.args[0] if node.args else method
        counted = copy.deepcopy(counted_container(node))
        self.generic_visit(node)
        if counted:
            return self._hook("whole", node, counted, node, counted)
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


def rewrite(tree: ast.Module, first_place: int) -> list[Place]:
    """Changes the tree, and returns the places that its hooks are numbered by, from `first_place` on."""
    rewriter = Rewriter(tree, first_place)
    ast.fix_missing_locations(rewriter.visit(tree))
    return rewriter.places
