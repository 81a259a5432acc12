"""Packs Python as bytecode. Runs inside Pyodide, in a folder of inputs; see jobs.mjs.

pack_app runs on the trimmed library, which starts far sooner but has no pathlib.
"""

import ast
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from types import CodeType

import _zstd

# Flags that say "never check against a source", and an unused source hash.
_HEADER = MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)
# An entry of a line table: the next 16 bytes of code are on the same line, with no columns.
_SAME_LINE = b"\xef\0"
_SHORT_TABLE = _SAME_LINE * 120


def _compiled(path: str, source: bytes) -> bytes:
    is_ours = path.startswith("strokeofluck/")
    tree = _slimmed(source) if is_ours else source
    code = _without_lines(compile(tree, path, "exec", dont_inherit=True, optimize=2))
    return marshal.dumps(_with_numbered_locals(code) if is_ours else code)


def _with_numbered_locals(code: CodeType) -> CodeType:
    """Numbers compress better. Arguments keep their names, as does what inner functions use."""
    inner = (_with_numbered_locals(x) if isinstance(x, CodeType) else x for x in code.co_consts)
    named = {*code.co_varnames[: code.co_argcount + code.co_kwonlyargcount], *code.co_cellvars}
    names = (name if name in named else f"_{at}" for at, name in enumerate(code.co_varnames))
    return code.replace(co_consts=tuple(inner), co_varnames=tuple(names))


def _without_lines(code: CodeType) -> CodeType:
    """Lines and columns are over a third of the library. A traceback still names each function."""
    inner = tuple(_without_lines(x) if isinstance(x, CodeType) else x for x in code.co_consts)
    entries = -(-len(code.co_code) // 16)
    # One table that most functions share is written once for each module.
    table = _SHORT_TABLE if entries * 2 <= len(_SHORT_TABLE) else _SAME_LINE * entries
    return code.replace(co_consts=inner, co_linetable=table)


def _slimmed(source: bytes) -> ast.Module:
    """Parse as if all on one line, with no annotation but a field's, nor imports just for those."""
    tree, used = ast.parse(source), set[str]()
    fields = {x for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for x in node.body}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign) and node not in fields:
            node.annotation, node.simple = ast.copy_location(ast.Constant(None), node), 0
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=-1, end_col_offset=-1)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            used.add(node.id)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):  # as in __all__
            used.add(node.value)
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom) and node.module != "__future__":
            node.names = [each for each in node.names if (each.asname or each.name) in used]
            if not node.names:
                tree.body.remove(node)
    return tree


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _bundle(sources: dict[str, bytes]) -> bytes:
    """Pack sources for bundles.py to read. The same sources always give the same bytes."""
    index, code = {}, b""
    for path in sorted(sources):
        is_code, start = path.endswith(".py"), len(code)
        code += _compiled(path, sources[path]) if is_code else sources[path]
        name = _module(path) if is_code else path
        index[name] = start, len(code), path.endswith("/__init__.py")
    packer = _zstd.ZstdCompressor(19)
    packed = [packer.compress(each, packer.FLUSH_FRAME) for each in (marshal.dumps(index), code)]
    return marshal.dumps(tuple(packed))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


def _sources() -> dict[str, bytes]:
    paths = (f"{folder}/{name}" for folder, _, names in os.walk("sources") for name in names)
    return {path.removeprefix("sources/"): _read(path) for path in paths}


def pack_library() -> None:
    """Pack the listed modules of the standard library, with PyScript's Python and our start-up."""
    import zipfile

    ours = _sources()
    listed = import_module("tomllib").loads(_read("modules.toml").decode())
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        paths = {_module(path): path for path in (*library.namelist(), *ours)}
        groups = {}
        for group, names in listed.items():
            files = map(paths.__getitem__, names)
            groups[group] = {x: ours[x] if x in ours else library.read(x) for x in files}
    members = {f"{group}.bundle": _bundle(groups[group]) for group in ("launch", "later")}
    for path, source in groups["first"].items():
        members[path + "c"] = _HEADER + _compiled(path, source)
    with zipfile.ZipFile("out/python_stdlib.zip", "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)


def pack_app() -> dict[str, bytes]:
    """Pack our package, and return its sources."""
    sources = _sources()
    with open("out/strokeofluck.bundle", "wb") as bundle:  # noqa: PTH123
        bundle.write(_bundle(sources))
    return {path: source for path, source in sources.items() if path.endswith(".py")}
