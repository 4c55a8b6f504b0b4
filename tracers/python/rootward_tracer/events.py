"""The tables and the events of a recording, as `tracers/README.md` describes them."""

from __future__ import annotations

import copy
import operator
from array import array
from typing import Any

MOST_EVENTS = 6_000_000
MOST_NUMBERS = 4 * MOST_EVENTS
LARGEST_INLINE = 2**30 - 1
MOST_PARTS = 4
DEEPEST_TUPLE = 2
LONGEST_TEXT = 200

ABSENT = object()
# The program, and each of its own modules that it has imported.
OWN_MODULES = {"__main__", "solution"}


def is_object(value: Any) -> bool:
    """Whether a value is an instance of one of the program's own classes."""
    kind = type(value)
    return kind.__module__ in OWN_MODULES and not isinstance(value, (tuple, list, dict, int, str, type))


class Events:
    def __init__(self) -> None:
        self.numbers = array("i")
        self.is_cut = False
        self.sites: list[dict[str, Any]] = []
        self.values: list[Any] = []
        self.containers: list[dict[str, Any]] = []
        # Holding on to them keeps their ids from being used again.
        self.held: list[Any] = []
        self.container_indices: dict[int, int] = {}
        self._site_indices: dict[tuple[str, int, str], int] = {}
        self._codes: dict[tuple[str, Any], int] = {}

    def copy_of_tables(self) -> Events:
        """The program may be in the middle of adding to them, and may go on afterwards."""
        other = copy.copy(self)
        other.containers = [dict(about) for about in self.containers[:]]
        other.held = self.held[: len(other.containers)]
        other.container_indices = {id(holder): index for index, holder in enumerate(other.held)}
        other.sites, other.values, other._codes = self.sites[:], self.values[:], self._codes.copy()
        return other

    def add(self, site: int, container: int = 0, key: int = 0, value: int = 0) -> None:
        if len(self.numbers) < MOST_NUMBERS:
            self.numbers.fromlist([site, container, key, value])
        else:
            self.is_cut = True

    def new_site(self, **fields: Any) -> int:
        self.sites.append(fields)
        return len(self.sites) - 1

    def site(self, kind: str, line: int = 0, name: str = "") -> int:
        """The one site that has these fields."""
        if (kind, line, name) not in self._site_indices:
            self._site_indices[kind, line, name] = self.new_site(kind=kind, line=line, name=name)
        return self._site_indices[kind, line, name]

    def container(self, holder: Any) -> int:
        if id(holder) not in self.container_indices:
            self.container_indices[id(holder)] = len(self.held)
            self.held.append(holder)
            self.containers.append({})
        return self.container_indices[id(holder)]

    def _entry(self, kind: str, content: Any) -> int:
        code = self._codes.get((kind, content))
        if code is None:
            self.values.append(kind if content is None else {kind: content})
            code = self._codes[kind, content] = 2 * len(self.values) - 1
        return code

    def code(self, value: Any, depth: int = DEEPEST_TUPLE) -> int:
        """The number that stands for a value. None of the program's own code is run to find it."""
        kind = type(value)
        if kind is int:
            if -LARGEST_INLINE <= value <= LARGEST_INLINE:
                return int(2 * value)
            return self._entry("integer", str(value) if value.bit_length() < LONGEST_TEXT else "…")
        if kind is str:
            return self._entry("text", value)
        if value is ABSENT:
            return self._entry("absent", None)
        if value is None or kind is bool or kind is float:
            return self._entry("other", repr(value))
        if kind.__module__ == "fractions" and abs(value) < LARGEST_INLINE:
            return self._entry("other", repr(float(value)))
        if kind is complex:
            return self._entry("text", repr(value))
        if depth and (isinstance(value, tuple) or kind is list) and len(value) <= MOST_PARTS:
            return self._entry("tuple", tuple([self.code(part, depth - 1) for part in value]))
        if is_object(value):
            return self._entry("object", self.container(value))
        if kind.__module__ == "numpy" and "int" in kind.__name__:
            return self.code(operator.index(value))
        return self._entry("other", "…")
