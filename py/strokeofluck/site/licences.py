"""Holds the notices that the site owes for the runtime that it serves."""

import json
from pathlib import Path

from .toolchain import TOOLS, npm_packages

# Installed for the build or for type checkers, and never served.
_NOT_SERVED = ("@resvg/", "@types/", "esbuild", "ws")


def licences() -> str:
    modules = npm_packages()
    locked = json.loads((TOOLS / "package-lock.json").read_bytes())["packages"]
    packages = {path.rpartition("node_modules/")[2]: path for path in locked if path}
    version = locked[packages.pop("pyodide")]["version"]
    sections = {
        f"Pyodide {version}": "Copyright the Pyodide contributors and Mozilla. Its source is at\n"
        f"https://github.com/pyodide/pyodide/tree/{version}\n"
        "Changes: pyodide.asm.js, served here in source form, has dynamic linking taken out,\n"
        "and is a plain script instead of a module.\n\n"
        f"{_ours('MPL-2.0')}",
        "Python": "Changes: the standard library is trimmed to the modules that this app uses,\n"
        f"and is served as bytecode without docstrings.\n\n{_ours('Python')}",
        "Bundled in Pyodide": _ours("bundled"),
    }
    for name, path in packages.items():
        if not name.startswith(_NOT_SERVED):
            title = f"{name} {locked[path]['version']} ({locked[path].get('license')})"
            sections[title] = _theirs(modules.parent / path)
    start = "Stroke of Luck runs on the software below. @pyscript/core is PyScript.\n"
    notices = (f"\n{'=' * 80}\n{title}\n\n{text.strip()}\n" for title, text in sections.items())
    return start + "".join(notices)


def _ours(name: str) -> str:
    return (TOOLS / "licences" / f"{name}.txt").read_text(encoding="utf-8")


def _theirs(package: Path) -> str:
    for path in sorted(package.glob("LICENSE*")):
        return path.read_text(encoding="utf-8")
    about = json.loads((package / "package.json").read_bytes())
    return f"Copyright {about['author']}. Under the {about['license']} licence, as in this file."
