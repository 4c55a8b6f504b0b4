"""What the rewritten program calls. Each does just what the code that it replaces did, and tells the recorder."""

from __future__ import annotations

import operator
import sys
from typing import Any

from .events import ABSENT, is_object
from .recorder import Recorder, is_container
from .surroundings import with_room

BUILT_IN = frozenset({list, dict, str, tuple})
# A hook and `with_room` stand between two of the program's frames when a subscript or a property recurses.
OWN_FRAMES = 3


def is_computed(holder: Any, name: str) -> bool:
    """Whether an attribute is a property, and so is no cell."""
    return isinstance(getattr(type(holder), name, None), property)


def cell_of(container: Any, key: Any) -> Any:
    """What a cell holds, without calling the program's own methods or making a default."""
    if isinstance(container, dict):
        return dict.get(container, key, ABSENT)
    return container[key] if type(container) is list and type(key) is int and key < len(container) else ABSENT


def has_plain_cells(container: Any) -> bool:
    """A subclass's own subscript may be a whole find, and is then no read of one cell."""
    return is_container(container) and not hasattr(type(container).__getitem__, "__code__")


def hooks_for(recorder: Recorder) -> dict[str, Any]:
    shares, written, caller = recorder.shares, recorder.written, sys._getframe

    def read(place: int, container: Any, key: Any) -> Any:
        try:
            is_built_in = type(container) in BUILT_IN
            value = container[key] if is_built_in else with_room(OWN_FRAMES, operator.getitem, container, key)
        except LookupError:
            if shares[place] and type(container) in (list, dict):
                recorder.note_read(place, caller(1), container, key, ABSENT)
            raise
        if shares[place] and (type(container) is list or has_plain_cells(container)):
            recorder.note_read(place, caller(1), container, key, value)
        return value

    def result(place: int, value: Any) -> Any:
        if shares[place]:
            recorder.note_result(place, caller(1), value)
        return value

    def whole(place: int, value: Any, container: Any) -> Any:
        if shares[place] and id(container) in written:
            recorder.note_whole(place, caller(1), container)
        return value

    def has(place: int, key: Any, container: Any) -> bool:
        is_there = key in container
        if shares[place] and isinstance(container, dict):
            recorder.note_read(place, caller(1), container, key, cell_of(container, key))
        return is_there

    def read_field(place: int, holder: Any, name: str) -> Any:
        if is_computed(holder, name):
            return with_room(OWN_FRAMES, getattr, holder, name)
        value = getattr(holder, name)
        if shares[place] and is_object(holder):
            recorder.note_read(place, caller(1), holder, name, value)
        return value

    class Cells:
        """Stands for a container on the left of an assignment, which keeps Python's order of evaluation."""

        __slots__ = ("container", "place")

        def __init__(self, place: int, container: Any) -> None:
            self.place, self.container = place, container

        def __getitem__(self, key: Any) -> Any:
            return self.container[key]

        def __setitem__(self, key: Any, value: Any) -> None:
            place, container = self.place, self.container
            if id(container) not in written and is_container(container):
                recorder.note_cells(place, caller(1), container)
            is_repeat = not shares[place] and type(container) is list and cell_of(container, key) is value
            container[key] = value
            if is_repeat or id(container) not in written:
                return
            if type(key) is slice:
                recorder.note_cells(place, caller(1), container, is_replaced=key == slice(None))
            else:
                recorder.note_write(place, caller(1), container, key, value)

        def __delitem__(self, key: Any) -> None:
            del self.container[key]
            if id(self.container) in written and isinstance(self.container, dict):
                recorder.note_write(self.place, caller(1), self.container, key, ABSENT)

    class Fields(Cells):
        """The same for an object's attributes."""

        __slots__ = ()

        def __getitem__(self, name: str) -> Any:
            return getattr(self.container, name)

        def __setitem__(self, name: str, value: Any) -> None:
            setattr(self.container, name, value)
            if is_object(self.container) and not is_computed(self.container, name):
                if id(self.container) not in written:
                    recorder.note_cells(self.place, caller(1), self.container)
                recorder.note_write(self.place, caller(1), self.container, name, value)

    def method(place: int, container: Any, name: str) -> Any:
        own, is_dict = getattr(container, name), isinstance(container, dict)
        if not (id(container) in written or (is_dict and name in ("get", "setdefault"))) or hasattr(own, "__func__"):
            return own

        def traced(*arguments: Any, **options: Any) -> Any:
            frame, length = caller(1), len(container)
            result = own(*arguments, **options)
            if name == "append":
                recorder.note_write(place, frame, container, length, arguments[0])
            elif name in ("clear", "update", "extend"):
                recorder.note_cells(place, frame, container, is_replaced=name == "clear")
            elif is_dict:
                key = arguments[0] if arguments else options.get("key")
                value = cell_of(container, key)
                if len(container) != length:
                    written.setdefault(id(container), recorder.index_of(place, frame, container))
                    recorder.note_write(place, frame, container, key, value)
                if shares[place] and name != "pop":
                    recorder.note_read(place, frame, container, key, value)
            return result

        return traced

    reads = {"read": read, "has": has, "read_field": read_field, "result": result, "whole": whole}
    return {**reads, "cells": Cells, "fields": Fields, "method": method, "shares": shares}
