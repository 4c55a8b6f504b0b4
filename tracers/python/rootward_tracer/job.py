"""One run, traced or plain. Its folder has `job.json` and `input`, and gains `output`, `events` and `result.json`."""

from __future__ import annotations

import ast
import builtins
import gc
import io
import json
import linecache
import sys
import threading
import time
import types
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from .failures import failure_of
from .hooks import hooks_for
from .leetcode import preloaded_names
from .modules import OwnModules
from .names import place_objects
from .recorder import Recorder
from .rewrite import PREFIX
from .solution import Mismatch, call, value_of
from .surroundings import DEEPEST, flush, surroundings, wait_for_end

USUAL_DEPTH = 1_000
# LeetCode allows deep recursion. Before 3.11, each of Python's frames took room on the machine's stack.
SOLUTION_DEPTH = 100_000 if sys.version_info >= (3, 11) else 10_000
# Once a place has used up its share, a traced run that records nothing for so long is only going round.
IDLE_SECONDS = 2


class Job:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._order = json.loads((folder / "job.json").read_text(encoding="utf-8"))
        self._file: str = self._order["name"]
        self._deadline = float("inf")
        self._recorder = Recorder(self._file)
        self._result: dict[str, Any] = {"ending": "exited"}
        self._saving = threading.Lock()
        self._saved_numbers = 0
        self._last_news = (0, 0.0)
        # Freeing a long traceback would overflow a browser's stack, so it is never freed.
        self._errors: list[BaseException] = []

    def _has_nothing_to_record(self) -> bool:
        events, now = self._recorder.events, time.monotonic()
        if len(events.numbers) != self._last_news[0]:
            self._last_news = (len(events.numbers), now)
        return events.is_cut or (0 in self._recorder.shares and now > self._last_news[1] + IDLE_SECONDS)

    @property
    def is_running(self) -> bool:
        return self._deadline < float("inf") and not self._saving.locked()

    def limit_reached(self) -> str | None:
        """How the run must end, if it may not go on. A traced run can end early, since the plain one decides."""
        if not self.is_running:
            return None
        if (self._folder / "output").stat().st_size > self._order["mostOutput"]:
            return "output-limit"
        return "timed-out" if time.monotonic() > self._deadline or self._has_nothing_to_record() else None

    def _halt(self, ending: str, frame: types.FrameType | None) -> dict[str, Any]:
        lines = []
        for each in [frame] if frame else list(sys._current_frames().values()):
            inner: types.FrameType | None = each
            while inner and inner.f_code.co_filename != self._file:
                inner = inner.f_back
            lines += [inner.f_lineno] if inner else []
        return {"ending": ending, "failure": {"text": "", "line": lines[0] if lines else None}}

    def give_up(self, ending: str, frame: types.FrameType | None = None) -> None:
        """Saves what there is. The caller then ends the run."""
        # The first to come here saves. A second waits until the process ends.
        self._saving.acquire()
        flush()
        self._save(self._halt(ending, frame))

    def checkpoint(self, frame: types.FrameType | None) -> None:
        """Saves what there would be if the user stopped the run now."""
        self._save(self._halt("stopped", frame))

    def _crash(self, error: BaseException) -> None:
        if isinstance(error, SystemExit) and error.code in (None, 0):
            return
        self._errors.append(error)
        failure = failure_of(error, self._file)
        is_our_limit = isinstance(error, RecursionError) and sys.getrecursionlimit() > DEEPEST
        ending = "refused" if failure["module"] else "stack-limit" if is_our_limit else "crashed"
        self._result.update(ending=ending, failure=failure)

    def _traced(self, tree: ast.Module) -> types.CodeType:
        vars(builtins).update({PREFIX + name: hook for name, hook in hooks_for(self._recorder).items()})
        if "folder" in self._order:
            # Built-in modules still come first, as they do for any program.
            sys.meta_path.insert(sys.meta_path.index(PathFinder), OwnModules(self._order["folder"], self._recorder))
        return self._recorder.compile(tree, self._file)

    def _execute(self) -> None:
        source, arguments, traces = self._order["source"], self._order.get("arguments"), self._order["traces"]
        linecache.cache[self._file] = (len(source), None, source.splitlines(keepends=True), self._file)
        # Some errors show only on compiling, and must be told of the source as it is written.
        code = compile(source, self._file, "exec", dont_inherit=True)
        names, values = [each.get("name") for each in arguments or []], [value_of(each) for each in arguments or []]
        if "mismatch" in self._order:
            raise Mismatch(**self._order["mismatch"])
        if arguments is not None:
            self._result.update(methods=self._order["methods"], method=self._order["method"]["name"])
        if traces:
            code = self._traced(ast.parse(source, self._file))
        name = "__main__" if arguments is None else "solution"
        module = sys.modules[name] = types.ModuleType(name)
        sys.argv = [self._file]
        depth = USUAL_DEPTH if arguments is None else SOLUTION_DEPTH
        with surroundings(self._folder, depth, traces, self._crash):
            vars(module).update(preloaded_names(source) if "class Solution" in source else {}, __file__=self._file)
            sys.path[0] = self._order.get("folder", "")
            self._deadline = time.monotonic() + self._order["seconds"]
            try:
                exec(code, vars(module))
                if arguments is not None:
                    self._result["returned"] = call(getattr(module.Solution(), self._result["method"]), names, values)
            except BaseException as error:
                self._crash(error)
            wait_for_end()
            # As Python does on its way out, this flushes the files that are left open and calls the finalizers.
            for file in [value for value in vars(module).values() if isinstance(value, io.IOBase) and not value.closed]:
                file.flush()
            if "__del__" in source:
                del sys.modules[name], module
                gc.collect()
        self._deadline = float("inf")
        self._recorder.frames.follow(None, False)
        self._recorder.note_unwritten()

    def run(self) -> None:
        try:
            self._execute()
        except Mismatch as mismatch:
            self._result = {"mismatch": mismatch.details}
        except (SyntaxError, ValueError, RecursionError) as error:
            self._result.update(ending="refused", failure=failure_of(error, self._file))
        self._saving.acquire()
        self._save({})

    def _save(self, halt: dict[str, Any]) -> None:
        """`events` gets only those that have come since the last save."""
        numbers = self._recorder.events.numbers[self._saved_numbers :]
        self._saved_numbers += len(numbers)
        events = self._recorder.events.copy_of_tables()
        place_objects(events)
        tables = {"sites": events.sites, "containers": events.containers, "values": events.values}
        (self._folder / "events").write_bytes(numbers.tobytes())
        result = json.dumps({**self._result, **halt, **tables, "isCut": events.is_cut})
        (self._folder / "result.json").write_text(result, encoding="utf-8")
