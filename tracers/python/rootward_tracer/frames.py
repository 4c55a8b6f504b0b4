"""The program's calls and variables. A call is noted only once it does something that is recorded."""

from __future__ import annotations

from collections.abc import Iterable
from types import FrameType
from typing import Any

from .events import Events, is_object

MOST_VARIABLES = 8
LONGEST_TEXT = 60
# A call that is deeper than this is in a recursion, whose calling line has been noted already.
DEEPEST_IN_MODULE = 20
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<module>"}


class Frames:
    def __init__(self, events: Events, file: str) -> None:
        self._events = events
        self._file = file
        self.module_files: set[str] = set()
        self._calling_line = 0
        self._return = events.site("return")
        # Each open frame, and whether it counts as a call.
        self._open: dict[FrameType, bool] = {}
        self.innermost: FrameType | None = None

    def _is_worth_showing(self, value: Any) -> bool:
        if type(value) is str:
            return len(value) <= LONGEST_TEXT
        is_node = is_object(value) and id(value) in self._events.container_indices
        return is_node or value is None or type(value) in (int, float, bool, tuple)

    def note_variables(self, frame: FrameType, names: Iterable[str]) -> None:
        values, events = frame.f_locals, self._events
        shown = [name for name in names if name in values and name != "self" and self._is_worth_showing(values[name])]
        for name in shown[:MOST_VARIABLES]:
            events.add(events.site("variable", 0, name), value=events.code(values[name]))

    def is_open(self, frame: FrameType) -> bool:
        return frame in self._open

    def note_calling_line(self, frame: FrameType | None) -> None:
        """What one of the program's modules does stands at the line of the program that has called it."""
        for _ in range(DEEPEST_IN_MODULE):
            if frame and frame.f_code.co_filename != self._file:
                frame = frame.f_back
            elif frame and frame.f_lineno != self._calling_line:
                self._calling_line = frame.f_lineno
                self._events.add(self._events.site("line", frame.f_lineno))
            else:
                return

    def follow(self, innermost: FrameType | None, notes_arguments: bool) -> None:
        """Notes the returns and the calls since the last event."""
        new, frame = [], innermost
        while frame is not None and frame not in self._open:
            new.append(frame)
            frame = frame.f_back
        while self._open and next(reversed(self._open)) is not frame:
            if self._open.popitem()[1]:
                self._events.add(self._return)
        for frame in reversed(new):
            code = frame.f_code
            is_in_module = code.co_filename in self.module_files
            is_call = (is_in_module or code.co_filename == self._file) and code.co_name not in COMPREHENSIONS
            if is_call and notes_arguments:
                self.note_variables(frame, code.co_varnames[: code.co_argcount])
            if is_call:
                line = self._calling_line if is_in_module else code.co_firstlineno
                self._events.add(self._events.site("call", line, code.co_name))
            self._open[frame] = is_call
        self.innermost = innermost
