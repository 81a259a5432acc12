"""Declares what a patch is, and the check that the pinned runtime still has what each one needs."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile

from ...dice import Frozen
from ..toolchain import SiteError


class Target(Frozen):
    file: str
    """This is a glob under node_modules. In `a.zip!b.py`, b.py is inside a.zip."""
    text: str
    times: int = 1


class Patch(Frozen):
    name: str
    why: str
    code: str
    targets: list[Target]
    only_saves_time: bool = False


def read_targeted(patches: Iterable[Patch], modules: Path) -> dict[str, str]:
    """Return the text of each file that the patches need. One that is gone reads as empty."""
    files = {target.file for patch in patches for target in patch.targets}
    return {file: _read(modules, file) for file in files}


def _read(modules: Path, file: str) -> str:
    pattern, _, member = file.partition("!")
    for path in modules.glob(pattern):
        if not member:
            return path.read_text(encoding="utf-8")
        with ZipFile(path) as archive:
            return archive.read(member).decode() if member in archive.namelist() else ""
    return ""


def check(patches: Iterable[Patch], runtime: Mapping[str, str]) -> None:
    misses = [
        f"The patch “{patch.name}” needs {target.times} of `{target.text}` in {target.file}, "
        f"which has {found}. See site/patches/{patch.code}."
        for patch in patches
        for target in patch.targets
        if (found := runtime[target.file].count(target.text)) != target.times
    ]
    if misses:
        raise SiteError("\n".join(misses))
