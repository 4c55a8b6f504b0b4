"""Why a program stopped, with only its own lines."""

from __future__ import annotations

import traceback
from typing import Any

MOST_FRAMES = 1_000
MOST_LINES = 40


def failure_of(error: BaseException, file: str) -> dict[str, Any]:
    frames = [each for each in traceback.extract_tb(error.__traceback__, -MOST_FRAMES) if each.filename == file]
    lines = "".join(traceback.format_list(frames)).splitlines()
    # Marks under a line would point at the recorder's calls.
    lines = [line for line in lines if line.strip(" ~^")][-MOST_LINES:]
    heading = ["Traceback (most recent call last):"] if lines else []
    ending = "".join(traceback.format_exception_only(type(error), error)).rstrip()
    line = frames[-1].lineno if frames else error.lineno if isinstance(error, SyntaxError) else None
    return {
        "text": "\n".join([*heading, *lines, ending]),
        "line": line,
        "module": error.name if isinstance(error, ModuleNotFoundError) else None,
        "overflow": isinstance(error, RecursionError),
    }
