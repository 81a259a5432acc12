"""Checks scripts and styles with Biome and tsc. With --write, applies Biome's formatting."""

import subprocess
import sys
import tempfile
from pathlib import Path

from strokeofluck.site.toolchain import npm_packages, read_files, write_files

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]


def sources():
    return {
        f"{folder}/{name}": content
        for folder in ("py", "static", "tests")
        for name, content in read_files(CHECKOUT / folder).items()
        if name.endswith((".js", ".mjs", ".ts", ".css"))
    }


def unchecked():
    lines = (HERE / "unchecked.txt").read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def passes(tool, *arguments, folder):
    command = [npm_packages(HERE) / ".bin" / tool, *arguments]
    return subprocess.run(command, cwd=folder).returncode == 0


def biome(files, *arguments):
    return passes("biome", *arguments, *(CHECKOUT / name for name in files), folder=HERE)


def tsc(files, skipped):
    """In a copy, which can have node_modules, and where an unchecked file can be marked as such."""
    marked = {name: b"// @ts-nocheck\n" + files[name] for name in skipped}
    projects = {f"tests/lint/{path.name}": path.read_bytes() for path in HERE.glob("tsconfig*")}
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        write_files(copy, files | marked | projects)
        (copy / "node_modules").symlink_to(npm_packages())
        (copy / "tests/lint/node_modules").symlink_to(npm_packages(HERE))
        passed = [passes("tsc", "--project", name, folder=copy) for name in projects]
    return all(passed)


def main():
    files, skipped = sources(), unchecked()
    if gone := skipped - files.keys():
        sys.exit(f"tests/lint/unchecked.txt lists files that are gone: {', '.join(sorted(gone))}")
    checked = sorted(files.keys() - skipped)
    if sys.argv[1:] == ["--write"]:
        passed = [biome(checked, "check", "--write", "--linter-enabled=false")]
    else:
        passed = [biome(checked, "check", "--error-on-warnings"), tsc(files, skipped)]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
