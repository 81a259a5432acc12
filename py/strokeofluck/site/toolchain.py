"""Runs Node with the pinned npm packages, and caches what they make."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

Files = dict[str, bytes]
"""Files are held by path, with forward slashes."""

TOOLS = Path(__file__).parent / "runtime"
PATCH_CODE = Path(__file__).parent / "patches"
_OLDEST_NODE = 20
_KEPT_OF_A_KIND = 12


class SiteError(Exception): ...


def read_files(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    litter = (".", "__pycache__", "node_modules")
    wanted = (x for x in named if not any(part.startswith(litter) for part in x.split("/")))
    return {name: named[name].read_bytes() for name in wanted}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def _cache() -> Path:
    if chosen := os.environ.get("STROKEOFLUCK_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "strokeofluck"


def cached(kind: str, inputs: Files, make: Callable[[Path], object]) -> Path:
    """Return a folder of the inputs and what `make` made. It appears whole or not at all."""
    folder = _cache() / f"{kind}-{fingerprint(inputs)}"
    try:
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                work = Path(scratch) / "work"
                write_files(work, inputs)
                make(work)
                with suppress(OSError):  # another build got there first
                    work.rename(folder)
            _prune(kind)
        os.utime(folder)
    except OSError as error:
        cause = f"Cannot write the build cache at {folder.parent}: {error.strerror}."
        raise SiteError(f"{cause} Set STROKEOFLUCK_CACHE to another folder.") from None
    return folder


def _prune(kind: str) -> None:
    folders = sorted(_cache().glob(f"{kind}-{'[0-9a-f]' * 12}"), key=lambda f: f.stat().st_mtime)
    for folder in folders[:-_KEPT_OF_A_KIND]:
        shutil.rmtree(folder, ignore_errors=True)


def _run(program: str, *arguments: str | Path, folder: Path) -> str:
    found = shutil.which(program)
    if found is None:
        needs = f"Building the site needs Node.js {_OLDEST_NODE} or newer, with npm"
        advice = "Install it from https://nodejs.org. Rolling does not need it."
        raise SiteError(f"{needs}, and {program} is not on the PATH. {advice}")
    line = [found, *arguments]
    done = subprocess.run(line, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        said = "\n".join((done.stderr or done.stdout).strip().splitlines()[-12:])
        raise SiteError(f"{program} {' '.join(map(str, arguments[:2]))} failed:\n{said[-2000:]}")
    return done.stdout


def npm_packages(project: Path = TOOLS) -> Path:
    """Return the node_modules that a project's lock file pins."""

    def install(folder: Path) -> None:
        version = _run("node", "--version", folder=folder).strip()
        if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
            needs = f"Building needs Node.js {_OLDEST_NODE} or newer"
            raise SiteError(f"{needs}, and this is {version}.")
        print("Installing pinned packages with npm…", file=sys.stderr)
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    pins = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}
    return cached("npm", pins, install) / "node_modules"


def made_with_node(job: str, inputs: Files) -> Files:
    """Run one job of runtime/jobs.mjs on some files, and return the files that it writes."""
    modules = npm_packages()
    names = "jobs.mjs", "bytecode.py", "check_imports.py", "package-lock.json"
    tools = {name: (TOOLS / name).read_bytes() for name in names}
    folder = cached(job, inputs | tools, lambda x: _run("node", "jobs.mjs", job, modules, folder=x))
    return read_files(folder / "out")
