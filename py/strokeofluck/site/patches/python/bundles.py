"""Imports from bundles of bytecode, in the browser.

A bundle is one marshalled tuple: an index of modules and all their code, each compressed. It
is about half the size of a zip of the same files, and zipimport unmarshals each module twice.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

import _zstd

TYPE_CHECKING = False  # importing typing is one of the things that this speeds up
if TYPE_CHECKING:
    from types import ModuleType


class _Bundle:
    def __init__(self, data: bytes) -> None:
        index, self._packed = marshal.loads(data)
        self._index = marshal.loads(_zstd.ZstdDecompressor().decompress(index))
        self._code: memoryview | None = None

    def find_spec(self, name: str, *_: object, **__: object) -> "ModuleSpec | None":
        if name not in self._index:
            return None
        spec = ModuleSpec(name, self)  # type: ignore[arg-type]
        spec.submodule_search_locations = [name.replace(".", "/")] if self._index[name][2] else None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self.get_data(module.__name__)), vars(module))

    def get_data(self, name: str) -> memoryview:
        """Return a module's code by its name, or any other file by its path."""
        if self._code is None:
            self._code = memoryview(_zstd.ZstdDecompressor().decompress(self._packed))
            self._packed = None
        start, end, _ = self._index[name]
        return self._code[start:end]


def mount(data: bytes) -> None:
    """Make a bundle's modules importable. It is unpacked when the first is imported."""
    sys.meta_path.insert(0, _Bundle(data))
