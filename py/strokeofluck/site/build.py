"""Writes the site into a folder, where it removes or replaces only what an earlier build wrote."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from .assemble import assemble
from .toolchain import Files, SiteError, write_files

_RECORD = ".strokeofluck-build.json"


def build(folder: Path) -> None:
    site = assemble()
    try:
        write_site(folder, site)
    except OSError as error:
        raise SiteError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def write_site(folder: Path, site: Files) -> None:
    earlier = _recorded(folder)
    wanted = {(name, _digest(content)) for name, content in site.items()}

    def is_ours(name: str) -> bool:
        path = folder / name
        inside = path.resolve().is_relative_to(folder.resolve())
        return inside and path.is_file() and (name, _digest(path.read_bytes())) in earlier | wanted

    for name in site:
        if (folder / name).exists() and not is_ours(name):
            cause = f"{folder / name} is in the way, and no build wrote it as it is now."
            raise SiteError(f"{cause} Move it, or build into another folder. Nothing was changed.")
    # Recorded first, so that a build which is cut short can be run again.
    _record(folder, earlier | wanted)
    write_files(folder, site)
    for name in filter(is_ours, {name for name, _ in earlier} - site.keys()):
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # not empty
                (folder / parent).rmdir()
    _record(folder, wanted)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _recorded(folder: Path) -> set[tuple[str, str]]:
    try:
        files = json.loads((folder / _RECORD).read_bytes())
        return {(str(name), str(digest)) for name, digest in files}
    except (FileNotFoundError, TypeError, ValueError):
        return set()


def _record(folder: Path, files: set[tuple[str, str]]) -> None:
    write_files(folder, {_RECORD: json.dumps(sorted(files), indent=0).encode()})
