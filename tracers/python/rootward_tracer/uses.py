"""What the code round a cell does with it, as far as the syntax tells."""

from __future__ import annotations

import ast

COUNTERS = {"set", "frozenset", "Counter"}
EQUALITIES = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot)


def is_constant(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def asks_for_root(cell: ast.expr, other: ast.expr) -> bool:
    """Whether a cell is compared with its own key or with a mark, as in `p[x] == x` and `node.up is None`."""
    key = cell.slice if isinstance(cell, ast.Subscript) else cell.value if isinstance(cell, ast.Attribute) else cell
    return is_constant(other) or ast.dump(key) == ast.dump(other)


def names_of_sets(tree: ast.AST) -> set[ast.AST]:
    """The expressions that are used as a key, put into a collection, or compared with another node."""
    names: set[ast.AST] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript):
            names.add(node.slice)
        elif isinstance(node, (ast.SetComp, ast.ListComp, ast.GeneratorExp)):
            names.add(node.elt)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            names.update(node.args[:1])
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            names.add(node.left)
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], EQUALITIES):
            left, right = node.left, node.comparators[0]
            if not asks_for_root(left, right) and not asks_for_root(right, left):
                names.update([left, right])
    return names


def counted_container(call: ast.Call) -> ast.expr | None:
    """The container whose values are all counted, as in `set(p)`, `Counter(p[1:])` and `p.count(root)`."""
    function = call.func
    name = function.attr if isinstance(function, ast.Attribute) else getattr(function, "id", "")
    if len(call.args) != 1:
        return None
    counted = call.args[0]
    if isinstance(function, ast.Attribute) and name == "count" and not is_constant(counted):
        counted = function.value
    elif name not in COUNTERS:
        return None
    if isinstance(counted, ast.Call) and isinstance(counted.func, ast.Attribute) and counted.func.attr == "values":
        counted = counted.func.value
    if isinstance(counted, ast.Subscript) and isinstance(counted.slice, ast.Slice):
        counted = counted.value
    # It is evaluated a second time, so it must do nothing.
    is_plain = all(isinstance(part, (ast.Name, ast.Attribute, ast.Load)) for part in ast.walk(counted))
    return counted if is_plain else None
