"""What the program calls a container, and how its objects are labelled."""

from __future__ import annotations

import ast
from types import FrameType
from typing import Any

from .events import Events, is_object
from .rewrite import Place, last_name

MOST_FRAMES = 12
MOST_SEARCHED = 1_000_000


def assignments_in(tree: ast.AST) -> dict[tuple[str, bool], list[int]]:
    """The lines that assign each name, and whether that is an attribute's."""
    lines: dict[tuple[str, bool], list[int]] = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            lines.setdefault((last_name(node), isinstance(node, ast.Attribute)), []).append(node.lineno)
    return lines


def fields_of(value: Any) -> dict[str, Any]:
    slots = getattr(type(value), "__slots__", ())
    named = {slot: getattr(value, slot, None) for slot in slots} if isinstance(slots, (list, tuple)) else {}
    return {**named, **getattr(value, "__dict__", {})}


def outermost_name(container: Any, frame: FrameType | None, file: str) -> tuple[str, bool] | None:
    """A function may have its own name for a list that it is given, so its callers are asked too."""
    found = None
    for _ in range(MOST_FRAMES):
        if frame is None:
            break
        for name, value in list(frame.f_locals.items()) if frame.f_code.co_filename == file else []:
            if value is container and name != "self" and not (found and found[1]):
                found = name, False
            for field, inner in fields_of(value).items() if is_object(value) else []:
                if inner is container:
                    found = field, True
        frame = frame.f_back
    return found


def describe(
    container: Any, place: Place, frame: FrameType, lines: dict[tuple[str, bool], list[int]]
) -> dict[str, Any]:
    """A container's name, and the nearest line above this place that assigns it."""
    name = last_name(place.base), not isinstance(place.base, ast.Name)
    if isinstance(place.base, ast.Name):
        name = outermost_name(container, frame, frame.f_code.co_filename) or name
    assigned = lines.get(name) or lines.get((name[0], not name[1])) or [place.line]
    return {"name": name[0], "line": max((line for line in assigned if line <= place.line), default=min(assigned))}


def own_labels(objects: list[Any]) -> list[Any]:
    """The first field that tells all these objects apart, or else their numbers."""
    fields = [fields_of(each) for each in objects]
    for name in fields[0]:
        labels = [each.get(name) for each in fields]
        if all(type(label) in (int, str) for label in labels) and len(set(labels)) == len(labels):
            return labels
    return [f"#{number}" for number in range(1, len(objects) + 1)]


def place_objects(events: Events) -> None:
    """Gives each object the key that the program keeps it under, or else a label of its own."""
    holders = [each for each in events.held if isinstance(each, (list, dict)) and len(each) <= MOST_SEARCHED]
    for holder in sorted(holders, key=len, reverse=True):
        values = list(holder.values()) if isinstance(holder, dict) else holder
        if not any(is_object(value) for value in values[:2] + values[-1:]):
            continue
        items = [(key, value) for key, value in zip(holder if isinstance(holder, dict) else range(len(values)), values)]
        items = [(key, value) for key, value in items if is_object(value) and not is_object(key)]
        if len({id(value) for _, value in items}) == len(items):
            for key, value in items:
                about = events.containers[events.container(value)]
                about.setdefault("within", [events.container(holder), events.code(key)])
    homeless: dict[type, list[Any]] = {}
    for each, about in zip(events.held, events.containers):
        if is_object(each) and "within" not in about:
            homeless.setdefault(type(each), []).append(each)
    for kind, objects in homeless.items():
        for each, label in zip(objects, own_labels(objects)):
            events.containers[events.container(each)]["within"] = [events.container(kind), events.code(label)]
