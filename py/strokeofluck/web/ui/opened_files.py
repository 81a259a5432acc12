"""Opens the files that were chosen for a sheet, and lists them there."""

from collections.abc import Callable, Mapping
from functools import partial

from ...campaign.limits import RefusedError, check_count
from ...dice import Frozen, replace
from ...exchange.plain_text import LARGEST_FILE, check_file_size, text_of_file
from ..core import Html, Session, Sheet, tag, user_text
from ..core.page import UNREADABLE_FILE, ChosenFile
from .controls import file_button
from .widgets import icon_button


class OpenedFile(Frozen):
    name: str
    text: str = ""
    refusal: str = ""


def open_all(chosen: list[ChosenFile], done: Callable[[list[OpenedFile]], None]) -> None:
    """A file that cannot be read keeps its place, with the cause."""
    opened: dict[int, OpenedFile] = {}

    def take(place: int, data: bytes | None) -> None:
        file = chosen[place]
        try:
            check_file_size(file.size)
            if data is None:
                raise RefusedError(UNREADABLE_FILE)
            opened[place] = OpenedFile(file.name, text_of_file(data))
        except RefusedError as refusal:
            opened[place] = OpenedFile(file.name, refusal=str(refusal))
        if len(opened) == len(chosen):
            done([opened[place] for place in range(len(chosen))])

    for place, file in enumerate(chosen):
        if file.size > LARGEST_FILE:
            take(place, None)
        else:
            file.read(partial(take, place))


_CHOOSER = "files"
_MOST_FILES = 500
_MOST_LISTED = 2


class SheetWithFiles(Sheet):
    kept_fields = "text"
    text: str = ""
    files: tuple[OpenedFile, ...] = ()

    def unsaved(self) -> bool:
        return bool(self.text.strip() or self.files)

    def chooser(self) -> Html:
        return file_button("Open files", _CHOOSER, self.open_files, multiple=True)

    def file_list(self, refusals: Mapping[int, str]) -> Html:
        """`refusals` says, by a file's place, why it could not be read."""
        read, refused = list[Html](), list[Html]()
        for place, file in enumerate(self.files):
            cause = refusals.get(place)
            name = user_text(file.name), (": ", cause) if cause else None
            about = tag("p", name, class_="refused" if cause else "hint")
            leave = icon_button("close", f"Leave out {file.name}", self.leave_out, str(place))
            (refused if cause else read).append(tag("div.inline", about, leave))
        folded = tag("details", tag("summary", f"{len(read)} files"), read)
        return tag("div", folded if read[_MOST_LISTED:] else read, refused, id="opened")

    def open_files(self, session: Session, _: str) -> None:
        chosen = session.page.chosen_files(_CHOOSER)
        check_count(len(self.files) + len(chosen), _MOST_FILES, "files at once")

        def add(opened: list[OpenedFile]) -> None:
            if isinstance(sheet := session.sheet, type(self)):
                session.open(replace(sheet, files=tuple(dict.fromkeys((*sheet.files, *opened)))))

        open_all(chosen, session.guarded(add))

    def leave_out(self, session: Session, place: str) -> None:
        files = self.files[: int(place)] + self.files[int(place) + 1 :]
        session.open(replace(self, files=files))
