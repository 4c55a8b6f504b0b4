"""Turning accesses into events, within the share of each place in the source."""

from __future__ import annotations

from array import array
from itertools import islice
from types import FrameType
from typing import Any

from .events import Events
from .frames import Frames
from .names import describe
from .rewrite import Place

# Each place keeps so many reads, and the variables at the first of its events.
SHARE = 50_000
SHARE_WITH_VARIABLES = 1_000
# A list that is never written is no forest, but the first finds come before the first write.
SHARE_OF_UNWRITTEN = 2_000
MOST_CELLS = 4_096
MOST_NAMED = 64


def is_container(value: Any) -> bool:
    return isinstance(value, (list, dict, array)) or type(value).__name__ == "ndarray"


class Recorder:
    def __init__(self, places: list[Place], assignments: dict[tuple[str, bool], list[int]], file: str) -> None:
        self.events = Events()
        self.frames = Frames(self.events, file)
        self.shares = [SHARE] * len(places)
        self.written: dict[int, int] = {}
        self._places = places
        self._assignments = assignments
        self._reads = [self._new_site("read", place) for place in places]
        self._writes = [self._new_site("update" if place.is_update else "write", place) for place in places]
        self._reads_written = [False] * len(places)
        self._cells_left = [SHARE] * len(places)
        self._namings_left = [MOST_NAMED] * len(places)
        self._last_names: dict[int, dict[str, Any]] = {}

    def _new_site(self, kind: str, place: Place) -> int:
        return self.events.new_site(kind=kind, line=place.line, loops=place.loops)

    def _spend(self, place: int, site: int) -> None:
        self.shares[place] -= 1
        if not self.shares[place]:
            self.events.add(self.events.site("spent"), site)

    def _note_context(self, place: int, frame: FrameType) -> None:
        has_variables = SHARE - self.shares[place] < SHARE_WITH_VARIABLES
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
            self.events.containers[index].update(self._last_names[place])
        return index

    def _add_access(self, site: int, index: int, container: Any, key: Any, value: Any) -> None:
        events = self.events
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
            self._note_context(place, frame)
            self._add_access(self._reads[place], index, container, key, value)
        self._spend(place, self._reads[place])

    def note_cells(self, place: int, frame: FrameType, container: Any, is_replaced: bool = False) -> int:
        """Notes what a small container holds. Of a large one, the reads will tell."""
        index = self.written[id(container)] = self.index_of(place, frame, container)
        events, line = self.events, self._places[place].line
        if is_replaced:
            events.add(events.site("clear", line), index)
        if is_container(container) and len(container) <= min(MOST_CELLS, self._cells_left[place]):
            self._cells_left[place] -= len(container)
            items = dict.items(container) if isinstance(container, dict) else enumerate(container)
            for key, value in list(islice(items, MOST_CELLS)):
                events.add(events.site("cell", line), index, events.code(key), events.code(value))
        return index

    def note_write(self, place: int, frame: FrameType, container: Any, key: Any, value: Any) -> None:
        """The container must be among the written."""
        if self.shares[place]:
            self._note_context(place, frame)
        self._add_access(self._writes[place], self.written[id(container)], container, key, value)
        if self.shares[place]:
            self._spend(place, self._writes[place])
