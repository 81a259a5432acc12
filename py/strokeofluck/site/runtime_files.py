"""Holds the third-party files that the site serves: Pyodide, PyScript and the QR code library."""

from .patches.catalogue import GLUE, LOADER, PATCHES
from .patches.glue import as_plain_script, without_linking
from .patches.plugins import pyscript_without_plugins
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
    glue, loader = ((modules / name).read_text("utf-8") for name in (GLUE, LOADER))
    start_up = under("sources", read_files(PATCH_CODE / "python"))
    start_up["modules.toml"] = (TOOLS / "modules.toml").read_bytes()
    return {
        "pyodide.asm.js": as_plain_script(without_linking(glue, loader)).encode(),
        **{name: (modules / path).read_bytes() for name, path in _COPIED.items()},
        **pyscript_without_plugins(modules),
        **made_with_node("library", start_up),
    }
