"""Sites built by code other than this checkout's: a release, or an edited copy."""

import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from strokeofluck.site.toolchain import read_files

RELEASE_1 = "8ccbb23f9e1e991c4570f7d602850a3e0cd47822"
CHECKOUT = Path(__file__).parents[1]


class NotInHistoryError(Exception):
    """A shallow clone, or a copy with no history, cannot build a release."""


def site_built_by(source):
    """What the code in the folder `source` builds."""
    command = "import sys; from strokeofluck.cli import main; sys.exit(main())"
    environment = {**os.environ, "PYTHONPATH": str(source / "py")}
    with tempfile.TemporaryDirectory() as site:
        # -S keeps the installed strokeofluck out of reach.
        run = [sys.executable, "-S", "-c", command, "build", site]
        subprocess.run(run, env=environment, cwd=source, check=True, stdout=subprocess.DEVNULL)
        return read_files(Path(site))


@cache
def site_of_release_1():
    """Its files by path, ready for a Host."""
    archive = subprocess.run(
        ["git", "archive", RELEASE_1, "index.html", "py", "static"],
        cwd=CHECKOUT,
        capture_output=True,
    )
    if archive.returncode:
        raise NotInHistoryError(f"This checkout's git history lacks release 1, {RELEASE_1[:7]}.")
    with tempfile.TemporaryDirectory() as source:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=source, check=True)
        return site_built_by(Path(source))
