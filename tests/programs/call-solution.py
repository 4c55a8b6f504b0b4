"""Runs a Solution on an example with no tracer, and prints what it returns."""

import contextlib
import io
import json
import sys

names = {}
exec(
    "import collections, string\nfrom collections import *\nfrom itertools import *\n"
    "from operator import *\nfrom typing import *",
    names,
)
with open(sys.argv[1]) as file, contextlib.redirect_stdout(io.StringIO()):
    exec(file.read(), names)
    solution = names["Solution"]()
    method = [name for name in vars(type(solution)) if not name.startswith("_")][-1]
    values = eval("dict(" + sys.stdin.readline().removeprefix("Input:") + ")")
    result = getattr(solution, method)(*values.values())
print(json.dumps(result, separators=(",", ":")), end="")
