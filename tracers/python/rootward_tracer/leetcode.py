"""What a `class Solution` finds in scope on LeetCode without importing it."""

from __future__ import annotations

import builtins
import importlib
from typing import Any

# Later modules' names win, and the built-in ones win over all.
MODULES = ["string", "re", "io", "sys", "json", "operator", "copy", "random", "math"]
MODULES += ["heapq", "bisect", "itertools", "functools", "typing", "collections"]
MODULES_BY_NAME_ONLY = ["queue"]
# A longer list is taken to go round.
LONGEST_LIST = 1_000_000


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class ModuleOrFunction:
    def __init__(self, module: Any, function: Any) -> None:
        vars(self).update(vars(module), _function=function)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return vars(self)["_function"](*arguments, **options)


def preloaded_names(source: str) -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in MODULES + MODULES_BY_NAME_ONLY}
    names = {name: value for each in MODULES for name, value in vars(modules[each]).items() if name[0] != "_"}
    for name in dir(builtins):
        names.pop(name, None)
    # As on LeetCode, `bisect` and `copy` may be used as the module or as the function.
    for name in ("bisect", "copy", "random"):
        names[name] = ModuleOrFunction(modules.pop(name), names[name])
    # That is how LeetCode's Python 2 template begins, and such solutions assign to the cells of a range.
    if "class Solution(object)" in source:
        names.update(xrange=range, range=lambda *bounds: list(range(*bounds)))
    return {**names, **modules, "ListNode": ListNode, "TreeNode": TreeNode}


def as_declared(value: Any, annotation: Any) -> Any:
    """An example writes a linked list as a list, and a tree as its levels in one list."""
    declared = str(annotation)
    if not isinstance(value, list) or not ("ListNode" in declared or "TreeNode" in declared):
        return value
    if "list[" in declared.lower():
        return [as_declared(item, "ListNode" if "ListNode" in declared else "TreeNode") for item in value]
    kind, links = (ListNode, ["next"]) if "ListNode" in declared else (TreeNode, ["left", "right"])
    nodes = [None if item is None else kind(item) for item in value]
    places = ((node, link) for node in nodes if node for link in links)
    for (node, link), child in zip(places, nodes[1:]):
        setattr(node, link, child)
    return nodes[0] if nodes else None


def as_listed(first: Any) -> list[Any]:
    """The other way round."""
    nodes = [first]
    for node in nodes:
        if node and len(nodes) < LONGEST_LIST:
            nodes += [node.next] if type(node).__name__ == "ListNode" else [node.left, node.right]
    while not nodes[-1]:
        nodes.pop()
    return [node and node.val for node in nodes]
