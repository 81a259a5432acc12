"""Picks the files that PyScript loads with its plugins off."""

from pathlib import Path

ENTRY = "@pyscript/core/dist/core.js"
_IMPORTED = ("core-*.js", "error-*.js")


def pyscript_without_plugins(modules: Path) -> dict[str, bytes]:
    entry = modules / ENTRY
    imported = (path for pattern in _IMPORTED for path in entry.parent.glob(pattern))
    return {"pyscript.js": entry.read_bytes()} | {path.name: path.read_bytes() for path in imported}
