"""Runs a job in Pyodide, which has no threads and no `resource`. The worker rewinds its memory after each."""

import contextlib
import os
import signal
import sys
import threading
import time
import types
from pathlib import Path
from typing import Any, Callable

from rootward_tracer.job import Job
from rootward_tracer.leetcode import preloaded_names
from rootward_tracer.surroundings import with_room

# Saving may take a quarter of a run's time at most.
RUNNING_FOR_EACH_SAVE = 3
OWN_FRAMES = 100
# The job replaces `os._exit` while the program runs.
end_process = os._exit


def run_at_once(thread: threading.Thread) -> None:
    """A program starts a thread only to get a larger stack, so it can run where it is."""
    with contextlib.suppress(SystemExit):
        thread.run()


def do_nothing(*_arguments: Any, **_options: Any) -> int:
    return 0


for holder, name, stand_in in [
    (threading.Thread, "start", run_at_once),
    (threading.Thread, "join", do_nothing),
    (threading, "stack_size", do_nothing),
]:
    setattr(holder, name, stand_in)
resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, setrlimit=do_nothing, getrlimit=lambda _: (-1, -1))
# Programs use it as infinity, and a judge's has 64 bits.
vars(sys).update(maxsize=2**63 - 1)
# What is imported now need not be imported for each run.
preloaded_names("")


class Server:
    def __init__(self, folder: str, send: Callable[[], None]) -> None:
        """`send` passes on what a job has saved."""
        self._folder = Path(folder)
        self._send = send
        self._next_save = 0.0
        signal.signal(signal.SIGALRM, lambda _, frame: with_room(OWN_FRAMES, self._look_in, frame))

    def run(self) -> None:
        self._job = Job(self._folder)
        self._job.run()
        self._send()

    def rescue(self) -> None:
        """The browser's stack has overflowed, which has broken off `run` wherever it was."""
        with_room(OWN_FRAMES, self._job.give_up, "stack-limit")
        self._send()

    def _look_in(self, frame: types.FrameType | None) -> None:
        """The alarm comes several times a second. A busy worker takes no message, so Stop gets the last save."""
        start = time.monotonic()
        if not hasattr(self, "_job") or not self._job.is_running or start < self._next_save:
            return
        self._next_save = float("inf")
        if ending := self._job.limit_reached():
            self._job.give_up(ending, frame)
            self._send()
            # The program could catch any exception. This one is the worker's, which then rewinds Python.
            end_process(0)
        self._job.checkpoint(frame)
        self._send()
        self._next_save = time.monotonic() + RUNNING_FOR_EACH_SAVE * (time.monotonic() - start)
