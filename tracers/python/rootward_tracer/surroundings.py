"""What a program finds round it: its streams, its stack and its ways out."""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Callable, NoReturn

# For the frames of the recorder, above the program's own.
HEADROOM = 40
# Past this, a find that never ends would use up the memory before it was stopped.
DEEPEST = 1_000_000

# The program gets others in their place.
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def with_room(frames: int, function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a function without counting so many of our frames against the program's limit."""
    set_limit(get_limit() + frames)
    try:
        return function(*arguments)
    finally:
        with contextlib.suppress(RecursionError):
            set_limit(get_limit() - frames)


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def exit_at_once(status: int) -> NoReturn:
    raise SystemExit(status)


def redirect(descriptor: int, path: Path, flags: int) -> None:
    """A program may use the descriptor itself, as `open(0)` does."""
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


@contextlib.contextmanager
def replaced(holder: Any, **values: Any) -> Iterator[None]:
    before = {name: getattr(holder, name) for name in values}
    vars(holder).update(values)
    try:
        yield
    finally:
        vars(holder).update(before)


def wait_for_end() -> None:
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    atexit._run_exitfuncs()


@contextlib.contextmanager
def surroundings(folder: Path, depth: int, traces: bool, crash: Callable[[BaseException], None]) -> Iterator[None]:
    """Within this, the folder's `input` and `output` are the standard streams."""
    redirect(0, folder / "input", os.O_RDONLY)
    redirect(1, folder / "output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    streams = {"stdin": stdin, "__stdin__": stdin, "stdout": stdout, "__stdout__": stdout, "stderr": sys.stderr}
    ours = len(traceback.extract_stack()) + (HEADROOM if traces else 0)
    asked = [depth]

    def ask_for(limit: int) -> None:
        set_limit(min(limit, DEEPEST) + ours)
        asked[0] = limit

    limits = {"getrecursionlimit": lambda: asked[0], "setrecursionlimit": ask_for}
    thread_hook = replaced(threading, excepthook=lambda failed: crash(failed.exc_value))
    with replaced(sys, **streams, **limits), replaced(os, _exit=exit_at_once), thread_hook:
        ask_for(depth)
        try:
            yield
        finally:
            flush()
