"""The third-party files that the site serves: Pyodide, PyScript and the QR code library."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .patches.catalogue import GLUE, LOADER, PATCHES
from .patches.glue import as_plain_script, without_linking
from .patches.targets import check, read_targeted
from .toolchain import PATCH_CODE, TOOLS, Files, made_with_node, npm_packages, read_files, under

# Some hosts serve .mjs with a type that browsers refuse to run.
_COPIED = {
    "pyodide.js": LOADER,
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide/pyodide-lock.json",
    "uqr.js": "uqr/dist/index.mjs",
}


def runtime_files() -> Files:
    modules = npm_packages()
    check(PATCHES, read_targeted(PATCHES, modules))
    with ThreadPoolExecutor() as beside:
        jobs = [beside.submit(_library), beside.submit(_pyscript)]
        files = {name: (modules / path).read_bytes() for name, path in _COPIED.items()}
        files["pyodide.asm.js"] = _glue(modules)
        for job in jobs:
            files |= job.result()
    return files


def _glue(modules: Path) -> bytes:
    glue, loader = ((modules / name).read_text("utf-8") for name in (GLUE, LOADER))
    return as_plain_script(without_linking(glue, loader)).encode()


def _library() -> Files:
    start_up = under("sources", read_files(PATCH_CODE / "python"))
    return made_with_node(
        "library", start_up | {"modules.toml": (TOOLS / "modules.toml").read_bytes()}
    )


def _pyscript() -> Files:
    return made_with_node("pyscript", {"one_file.mjs": (PATCH_CODE / "one_file.mjs").read_bytes()})
