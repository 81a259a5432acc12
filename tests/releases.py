"""Release 1's site, built from git history with its own code."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from tests.checkout import CHECKOUT, site_built_by

RELEASE_1 = "8ccbb23f9e1e991c4570f7d602850a3e0cd47822"


class NotInHistoryError(Exception):
    """A shallow clone, or a copy with no history, cannot build a release."""


@cache
def site_of_release_1():
    """Its files by path, ready for a Host."""
    archive = subprocess.run(
        ["git", "archive", RELEASE_1, "index.html", "pyproject.toml", "py", "static"],
        cwd=CHECKOUT,
        capture_output=True,
    )
    if archive.returncode:
        raise NotInHistoryError(f"This checkout's git history lacks release 1, {RELEASE_1[:7]}.")
    with tempfile.TemporaryDirectory() as source:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=source, check=True)
        return site_built_by(Path(source))


def unless_missing(comparison):
    try:
        site_of_release_1()
    except NotInHistoryError as error:
        print(f"\n{error} The comparison with it is skipped.")
    else:
        comparison()
