"""A copy of the source that a test can edit, and then run or build with the copy's own code."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from strokeofluck.site.assemble import PACKAGE, page_folder
from strokeofluck.site.toolchain import read_files

TESTS = Path(__file__).parent
CHECKOUT = TESTS.parent
_MAIN = "import pkgutil, sys; sys.exit(pkgutil.resolve_name({!r})())"


def _command_of(source):
    project = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return _MAIN.format(project["scripts"]["strokeofluck"])


def site_built_by(source):
    """What the code in the folder `source` builds."""
    environment = {**os.environ, "PYTHONPATH": str(source / "py")}
    with tempfile.TemporaryDirectory() as site:
        # -S keeps the installed strokeofluck out of reach.
        run = [sys.executable, "-S", "-c", _command_of(source), "build", site]
        subprocess.run(run, env=environment, cwd=source, check=True, stdout=subprocess.DEVNULL)
        return read_files(Path(site))


class Checkout:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.package = shutil.copytree(PACKAGE, self.folder / "py/strokeofluck")
        shutil.copytree(page_folder() / "static", self.folder / "static")
        for name in ("index.html", "pyproject.toml"):
            shutil.copy(page_folder() / name, self.folder)

    def edit(self, name, old, new):
        path = self.folder / name
        text = path.read_text(encoding="utf-8")
        assert old in text, name
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return self

    def add_the_example_game(self):
        for source, home, name, last in (
            ("rules", "games", "OMENS", "PLAIN"),
            ("page", "web/games", "OmensPage", "DicePage"),
        ):
            shutil.copytree(TESTS / "example_game" / source, self.package / home / "omens")
            listing = f"py/strokeofluck/{home}/__init__.py"
            self.edit(listing, "from .plain", f"from .omens import {name}\nfrom .plain")
            self.edit(listing, f", {last}", f", {name}{'()' if source == 'page' else ''}, {last}")
        return self

    def python(self, *arguments):
        path = os.pathsep.join(map(str, (self.package.parent, CHECKOUT)))
        environment = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    def command(self, *arguments):
        return self.python("-c", _command_of(CHECKOUT), *arguments)

    def site(self):
        return site_built_by(self.folder)
