"""One run. Its folder has `job.json` and `input`, and gains `output`, `events` and `result.json`."""

from __future__ import annotations

import ast
import builtins
import io
import json
import linecache
import sys
import threading
import time
import types
from pathlib import Path
from typing import Any

from .failures import failure_of
from .hooks import hooks_for
from .names import assignments_in, place_objects
from .recorder import Recorder
from .rewrite import PREFIX, rewrite
from .solution import Mismatch, call, methods_for, preloaded_names, value_of
from .surroundings import flush, surroundings

MOST_OUTPUT = 16 * 2**20
USUAL_DEPTH = 1_000
# LeetCode allows deep recursion. Before 3.11, each of Python's frames took room on the machine's stack.
SOLUTION_DEPTH = 100_000 if sys.version_info >= (3, 11) else 10_000


class Job:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._order = json.loads((folder / "job.json").read_text(encoding="utf-8"))
        self._file: str = self._order["name"]
        self._deadline = float("inf")
        self._recorder = Recorder([], {}, self._file)
        self._result: dict[str, Any] = {"ending": "exited"}
        self._saving = threading.Lock()

    def is_overdue(self) -> bool:
        is_running = self._deadline < float("inf") and not self._saving.locked()
        output = self._folder / "output"
        return is_running and (time.monotonic() > self._deadline or output.stat().st_size > MOST_OUTPUT)

    def give_up(self, frame: types.FrameType | None = None) -> None:
        """Saves what there is. The caller then ends the process."""
        lines = []
        for each in [frame] if frame else list(sys._current_frames().values()):
            inner: types.FrameType | None = each
            while inner and inner.f_code.co_filename != self._file:
                inner = inner.f_back
            lines += [inner.f_lineno] if inner else []
        self._result.update(ending="timed-out", failure={"text": "", "line": lines[0] if lines else None})
        flush()
        self._save()

    def _crash(self, error: BaseException) -> None:
        if isinstance(error, SystemExit) and error.code in (None, 0):
            return
        failure = failure_of(error, self._file)
        self._result.update(ending="refused" if failure["module"] else "crashed", failure=failure)

    def _execute(self) -> None:
        source, arguments = self._order["source"], self._order.get("arguments")
        linecache.cache[self._file] = (len(source), None, source.splitlines(keepends=True), self._file)
        # Some errors show only on compiling, and must be told of the source as it is written.
        compile(source, self._file, "exec", dont_inherit=True)
        tree = ast.parse(source, self._file)
        module = types.ModuleType("__main__" if arguments is None else "solution")
        vars(module).update(
            preloaded_names(source, dir(builtins)) if "class Solution" in source else {}, __file__=self._file
        )
        names, values = [each.get("name") for each in arguments or []], [value_of(each) for each in arguments or []]
        if arguments is not None:
            methods, wanted = methods_for(tree, names), self._order.get("method")
            self._result.update(methods=methods, method=wanted if wanted in methods else methods[0])
        assignments = assignments_in(tree)
        self._recorder = Recorder(rewrite(tree), assignments, self._file)
        vars(builtins).update({PREFIX + name: hook for name, hook in hooks_for(self._recorder).items()})
        code = compile(tree, self._file, "exec", dont_inherit=True)
        sys.modules[module.__name__], sys.argv = module, [self._file]
        sys.path[0] = self._order.get("folder", "")
        with surroundings(self._folder, USUAL_DEPTH if arguments is None else SOLUTION_DEPTH, self._crash):
            self._deadline = time.monotonic() + self._order["seconds"]
            try:
                exec(code, vars(module))
                if arguments is not None:
                    self._result["returned"] = call(getattr(module.Solution(), self._result["method"]), names, values)
            except BaseException as error:
                self._crash(error)
        # A file that the program has left open is flushed when nothing holds it any more.
        self._deadline = float("inf")
        self._recorder.frames.follow(None, False)
        for value in list(vars(module).values()):
            if isinstance(value, io.IOBase) and not value.closed:
                value.flush()

    def run(self) -> None:
        try:
            self._execute()
        except Mismatch as mismatch:
            self._result = {"mismatch": mismatch.details}
        except (SyntaxError, ValueError, RecursionError) as error:
            self._result.update(ending="refused", failure=failure_of(error, self._file))
        self._save()

    def _save(self) -> None:
        """Only the first call saves. A second waits until the process ends."""
        self._saving.acquire()
        events = self._recorder.events
        numbers = events.numbers[:]
        place_objects(events)
        tables = {"sites": events.sites, "containers": events.containers, "values": events.values}
        (self._folder / "events").write_bytes(numbers.tobytes())
        result = json.dumps({**self._result, **tables, "isCut": events.is_cut})
        (self._folder / "result.json").write_text(result, encoding="utf-8")
