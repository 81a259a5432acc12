"""Lists every patch, why it exists, and the text in the pinned runtime that it needs."""

from . import glue, plugins
from .targets import Patch, Target

GLUE = "pyodide/pyodide.asm.mjs"
LOADER = "pyodide/pyodide.mjs"
_LIBRARY = "pyodide/python_stdlib.zip"
# It holds most of its code twice: for the page, and for a worker.
_PYSCRIPT = "@pyscript/core/dist/core-*.js"
_PYSCRIPT_PYTHON = "@pyscript/core/src/stdlib/pyscript.js"

# Fetching ahead, joining PyScript into one file, emptying Pyodide's lock file and pausing the
# garbage collector each save under 3%. Memory snapshots are private,
# add 4 MB and freeze random state.
PATCHES = [
    Patch(
        "no stack switching",
        "It is reported to be fatal on newer iOS, and nothing here blocks.",
        "scripts/pyodide.js",
        [Target(GLUE, '"Suspending"in WebAssembly')],
    ),
    Patch(
        "no IndexedDB",
        "PyScript opens it to cache packages, and hangs where it is missing or blocked.",
        "scripts/indexeddb.js",
        [Target(_PYSCRIPT, "indexedDB.open(", 2), Target(_PYSCRIPT, ".getAllKeys()", 2)],
    ),
    Patch(
        "no worker hook",
        "PyScript builds it with Function(), which our Content-Security-Policy forbids.",
        "scripts/pyscript.js",
        [
            Target(_PYSCRIPT, "Function(`return(w,x)=>"),
            Target(_PYSCRIPT, "onBeforeRunAsync:new ", 2),
        ],
    ),
    Patch(
        "failures reported",
        "The runtime only logs a failed download or start, and takes an error page for the file.",
        "scripts/downloads.js",
        [
            Target(LOADER, "{response:fetch(n,"),
            Target(LOADER, "await WebAssembly.instantiateStreaming("),
            Target(_PYSCRIPT, ".get(e).stderr(", 6),
        ],
    ),
    Patch(
        "trimmed bytecode",
        "The library is mostly unused, and its source would be compiled at every launch.",
        "python/bundles.py",
        [
            Target(LOADER, '"python_stdlib.zip"'),
            Target(_PYSCRIPT_PYTHON, '"pyscript": {'),
            Target(_PYSCRIPT, "async engine({loadPyodide:", 2),
            Target(_PYSCRIPT, '`_path = _Path("${e}/${n}")`'),
        ],
    ),
    Patch(
        "no plugins",
        "They are off, so of PyScript's files only those that it still loads are served.",
        "plugins.py",
        [Target(plugins.ENTRY, 'from"./core-'), Target(_PYSCRIPT, 'import("./error-')],
    ),
    Patch(
        "imports put off",
        "The runtime imports asyncio, its package loader and more, for unused features.",
        "python/put_off.py",
        [
            Target(
                f"{_LIBRARY}!pyodide/__init__.py", "from .webloop import _initialize_event_loop"
            ),
            Target(f"{_LIBRARY}!_pyodide/_base.py", "tokenize.generate_tokens("),
            Target(f"{_LIBRARY}!_pyodide/docstring.py", "def get_cmeth_docstring("),
            Target(GLUE, "package_loader.SITE_PACKAGES.__str__()"),
            Target(GLUE, "package_loader.DSO_DIR.__str__()"),
            Target(GLUE, "package_loader.init_loaded_packages("),
            Target(_PYSCRIPT_PYTHON, "import base64,html,"),
        ],
        only_saves_time=True,
    ),
    Patch(
        "no dynamic linking",
        "Pyodide indexes 8,500 exports and wraps WebGL for compiled packages, and we load none.",
        "glue.py",
        [Target(GLUE, text) for text in (*glue.UNLINKING, glue.AN_EXPORT)],
        only_saves_time=True,
    ),
    Patch(
        "plain script",
        "Chromium keeps the compiled form of a plain script, and parses a module at every launch.",
        "glue.py",
        [Target(GLUE, glue.DEFAULT_EXPORT), Target(GLUE, glue.OWN_URL, 3)],
        only_saves_time=True,
    ),
]
