"""Turning accesses into events, within the share of each place in the source."""

from __future__ import annotations

import ast
from array import array
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from .events import LARGEST_INLINE, Events
from .frames import Frames
from .names import assignments_in, describe
from .rewrite import Place, rewrite

# Each place keeps so many reads, and the variables at the first of its events.
SHARE = 50_000
WITHOUT_VARIABLES = SHARE - 1_000
# A list that is never written is no forest, but the first finds come before the first write.
SHARE_OF_UNWRITTEN = 2_000
MOST_CELLS = 4_096
MOST_NAMED = 64
MOST_UNWRITTEN = 16


def is_container(value: Any) -> bool:
    return isinstance(value, (list, dict, array)) or type(value).__name__ == "ndarray"


class Recorder:
    def __init__(self, file: str) -> None:
        self.events = Events()
        self.frames = Frames(self.events, file)
        self.written: dict[int, int] = {}
        self._file = file
        self._assignments: dict[tuple[str, bool], list[int]] = {}
        self._last_names: dict[int, dict[str, Any]] = {}
        # These have an entry for each place.
        self.shares: list[int] = []
        self._places: list[Place] = []
        self._is_elsewhere: list[bool] = []
        self._reads: list[int] = []
        self._writes: list[int] = []
        self._reads_written: list[bool] = []
        self._cells_left: list[int] = []
        self._namings_left: list[int] = []

    def compile(self, tree: ast.Module, file: str) -> CodeType:
        """Rewrites the program or one of its modules, and takes in its places."""
        is_elsewhere = file != self._file
        if is_elsewhere:
            self.frames.module_files.add(file)
        else:
            self._assignments = assignments_in(tree)
        for place in rewrite(tree, len(self._places)):
            fields = {"line": place.line, "loops": place.loops, **({"isElsewhere": True} if is_elsewhere else {})}
            self.shares.append(SHARE)
            self._places.append(place)
            self._is_elsewhere.append(is_elsewhere)
            self._reads.append(
                self.events.new_site(kind="read", **fields, **({"isName": True} if place.is_name else {}))
            )
            self._writes.append(self.events.new_site(kind=place.kind or "write", **fields))
            self._reads_written.append(False)
            self._cells_left.append(SHARE)
            self._namings_left.append(MOST_NAMED)
        return compile(tree, file, "exec", dont_inherit=True)

    def _spend(self, place: int, site: int) -> None:
        self.shares[place] -= 1
        if not self.shares[place]:
            self.events.add(self.events.site("spent"), site)

    def _note_context(self, place: int, frame: FrameType) -> None:
        has_variables = self.shares[place] > WITHOUT_VARIABLES
        if self._is_elsewhere[place]:
            self.frames.note_calling_line(frame)
        if frame is not self.frames.innermost:
            self.frames.follow(frame, has_variables)
        if has_variables:
            self.frames.note_variables(frame, self._places[place].variables)

    def index_of(self, place: int, frame: FrameType, container: Any) -> int:
        index = self.events.container(container)
        if "name" not in self.events.containers[index]:
            if self._namings_left[place]:
                self._namings_left[place] -= 1
                self._last_names[place] = describe(container, self._places[place], frame, self._assignments)
                if self._is_elsewhere[place]:
                    self._last_names[place]["line"] = 0
            self.events.containers[index].update(self._last_names[place])
        return index

    def _add_access(self, site: int, index: int, container: Any, key: Any, value: Any) -> None:
        events = self.events
        if type(key) is int and type(value) is int and 0 <= key <= LARGEST_INLINE >= value >= -LARGEST_INLINE:
            return events.add(site, index, 2 * key, 2 * value)
        if type(key) is int and key < 0 and not isinstance(container, dict):
            key += len(container)
        events.add(site, index, events.code(key), events.code(value))

    def _note_home(self, place: int, frame: FrameType, container: Any, key: Any, row: Any) -> None:
        home = [self.index_of(place, frame, container), self.events.code(key)]
        self.events.containers[self.events.container(row)].setdefault("within", home)

    def note_read(self, place: int, frame: FrameType, container: Any, key: Any, value: Any) -> None:
        """The place must have some of its share left."""
        index = self.written.get(id(container))
        if index is not None:
            self._reads_written[place] = True
        elif self._reads_written[place] or SHARE - self.shares[place] < SHARE_OF_UNWRITTEN:
            index = self.index_of(place, frame, container)
        if type(value) is list or type(value) is dict:
            self._note_home(place, frame, container, key, value)
        if index is not None:
            # Most reads have no news of calls, lines or variables, and a call costs more than this test.
            if frame is not self.frames.innermost or self.shares[place] > WITHOUT_VARIABLES or self.frames.module_files:
                self._note_context(place, frame)
            self._add_access(self._reads[place], index, container, key, value)
        self._spend(place, self._reads[place])

    def note_result(self, place: int, frame: FrameType, value: Any) -> None:
        """The place must have some of its share left."""
        if self.frames.is_open(frame):
            self._note_context(place, frame)
            self.events.add(self._writes[place], value=self.events.code(value))
        self._spend(place, self._writes[place])

    def note_whole(self, place: int, frame: FrameType, container: Any) -> None:
        """The container must be among the written, and the place must have some of its share left."""
        self._note_context(place, frame)
        self.events.add(self._writes[place], self.written[id(container)])
        self._spend(place, self._writes[place])

    def _list(self, index: int, container: Any) -> None:
        events = self.events
        items = dict.items(container) if isinstance(container, dict) else enumerate(container)
        for key, value in list(islice(items, MOST_CELLS)):
            events.add(events.site("cell"), index, events.code(key), events.code(value))

    def note_cells(self, place: int, frame: FrameType, container: Any, is_replaced: bool = False) -> None:
        """Notes what a small container holds. Of a large one, the reads will tell."""
        index = self.written[id(container)] = self.index_of(place, frame, container)
        if is_replaced:
            self.events.add(self.events.site("clear", self._places[place].line), index)
        if is_container(container) and len(container) <= min(MOST_CELLS, self._cells_left[place]):
            self._cells_left[place] -= len(container)
            self._list(index, container)

    def note_unwritten(self) -> None:
        """Notes what the first few lists hold that were only read, since a forest may never come to a union."""
        held = enumerate(self.events.held)
        lists = [(index, each) for index, each in held if type(each) is list and id(each) not in self.written]
        named = [(index, each) for index, each in lists if "within" not in self.events.containers[index]]
        for index, each in named[:MOST_UNWRITTEN]:
            if len(each) <= MOST_CELLS and all(type(value) is int for value in each):
                self._list(index, each)

    def note_write(self, place: int, frame: FrameType, container: Any, key: Any, value: Any) -> None:
        """The container must be among the written."""
        has_share = self.shares[place]
        if has_share:
            self._note_context(place, frame)
        elif self._places[place].kind == "update" and type(value) is int and value > 0:
            # Late in a long run, a count that grows is not worth an event.
            return
        elif self._is_elsewhere[place]:
            self.frames.note_calling_line(frame)
        self._add_access(self._writes[place], self.written[id(container)], container, key, value)
        if has_share:
            self._spend(place, self._writes[place])
