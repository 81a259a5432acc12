"""For each patch that only saves time, the edits to our source that leave it out."""

import json
import subprocess
import tempfile
import tomllib

from strokeofluck.site.toolchain import TOOLS, npm_packages
from tests.checkout import CHECKOUT, Checkout

SITE = "py/strokeofluck/site"
FILES = f"{SITE}/runtime_files.py"
PYODIDE = f"{SITE}/patches/scripts/pyodide.js"
START_UP = f"{SITE}/patches/python/sitecustomize.py"
LAUNCH = "static/scripts/runtime.js"
STOCK_IMPORTS = """
const pyodide = await (await import("./pyodide/pyodide.mjs")).loadPyodide();
console.log(pyodide.runPython(`
import base64, html, sys
" ".join(n for n, m in sys.modules.items() if ".zip/" in str(getattr(m, "__file__", ""))
         and m.__spec__.name == n and m.__spec__.origin != "frozen")`));
"""

# Each edit is a file, a text in it, and the text's replacement.
EDITS = {
    "imports put off": [(START_UP, "put_off.install()", "")],
    "no dynamic linking": [(FILES, "without_linking(glue, loader)", "glue")],
    "plain script": [
        (FILES, "as_plain_script(", "("),
        (PYODIDE, "[{ loadPyodide }]", "[{ loadPyodide }, glue]"),
        (PYODIDE, "runScript(`", "import(`"),
        (PYODIDE, 'Reflect.get(window, "_createPyodideModule")', "glue.default"),
    ],
    # Not a patch, as it uses only documented options.
    "early start": [
        (LAUNCH, "= startPyodide(runtime)", "= () => startPyodide(runtime)"),
        ("static/interpreter.js", "window.pyodideStarting", "window.pyodideStarting()"),
    ],
}


def modules_with_stock_imports():
    """A modules.toml that also has, at launch, all that an unpatched runtime imports."""
    node = ["node", "--input-type=module", "--eval", STOCK_IMPORTS]
    stock = set(subprocess.check_output(node, cwd=npm_packages(), text=True).split())
    groups = tomllib.loads((TOOLS / "modules.toml").read_text(encoding="utf-8"))
    groups["launch"] = sorted({*groups["launch"], *stock} - {*groups["first"]})
    groups["later"] = sorted({*groups["later"]} - stock)
    return "".join(f"{group} = {json.dumps(names)}\n" for group, names in groups.items())


def edited(patch):
    """The new text of each file that changes."""
    files = {}
    for name, old, new in EDITS[patch]:
        text = files.get(name) or (CHECKOUT / name).read_text(encoding="utf-8")
        assert text.count(old) == 1, f"{name} does not have `{old}` once"
        files[name] = text.replace(old, new)
    return files


def site_without(patch):
    files = edited(patch)
    if patch == "imports put off":
        files[f"{SITE}/runtime/modules.toml"] = modules_with_stock_imports()
    with tempfile.TemporaryDirectory() as scratch:
        copy = Checkout(scratch)
        for name, text in files.items():
            (copy.folder / name).write_text(text, encoding="utf-8")
        return copy.site()
