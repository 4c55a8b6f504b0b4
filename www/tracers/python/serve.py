"""Runs jobs in Pyodide, one after another, which has no threads and no `resource`."""

import contextlib
import signal
import sys
import threading
import types
from pathlib import Path
from typing import Any, Callable

from rootward_tracer.job import Job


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


def serve(folder: str, has_given_up: Callable[[], None]) -> None:
    """The worker raises the alarm signal several times a second."""
    job = Job(Path(folder))

    def check_time(_signal: int, frame: types.FrameType | None) -> None:
        if job.is_overdue():
            job.give_up(frame)
            has_given_up()

    signal.signal(signal.SIGALRM, check_time)
    job.run()
