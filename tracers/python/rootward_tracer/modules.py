"""Tracing the modules that lie in the program's own folder."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from .events import OWN_MODULES
from .recorder import Recorder


class TracedLoader(SourceFileLoader):
    recorder: Recorder

    def get_code(self, fullname: str) -> CodeType:
        """The rewritten code is neither read from the cache nor written to it."""
        OWN_MODULES.add(fullname)
        return self.recorder.compile(ast.parse(self.get_data(self.path), self.path), self.path)


class OwnModules(MetaPathFinder):
    def __init__(self, folder: str, recorder: Recorder) -> None:
        self._folder = Path(folder)
        self._recorder = recorder

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(fullname, path, target)
        if not spec or not spec.origin or not isinstance(spec.loader, SourceFileLoader):
            return None
        # A library that is installed somewhere under that folder is not at the place that its name gives.
        file = Path(spec.origin)
        if self._folder.joinpath(*fullname.split(".")) not in (file.with_suffix(""), file.parent):
            return None
        loader = spec.loader = TracedLoader(fullname, spec.origin)
        loader.recorder = self._recorder
        return spec
