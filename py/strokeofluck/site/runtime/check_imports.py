"""Imports all that the app can import. Runs inside Pyodide, on the trimmed library."""

import ast
from importlib import import_module

_BROWSER_ONLY = ("strokeofluck.web.app.browser",)


def check_imports(sources: dict[str, bytes]) -> None:
    with open("out/strokeofluck.bundle", "rb") as bundle:  # noqa: PTH123 - there is no pathlib
        import_module("bundles").mount(bundle.read())
    for path, source in sorted(sources.items()):
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in (*_imports(source), module):
            if not name.startswith(_BROWSER_ONLY):
                _require(name, path)


def _imports(source: bytes) -> list[str]:
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return names


def _require(name: str, importer: str) -> None:
    try:
        dir(import_module(name))  # dir() loads a module that start-up has put off
    except ModuleNotFoundError as missing:
        cause = f"{importer} needs {missing.name}, which the trimmed library lacks."
        raise ImportError(f"{cause} Add it to site/runtime/modules.toml.") from None
