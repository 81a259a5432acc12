"""Declares what the app needs from the browser that it runs in."""

from collections.abc import Callable
from typing import Literal, Protocol

from ...dice import Frozen

AddressChange = Literal["push", "replace", "keep"]
"""A change of screen does this to the address. A reload opens a link again if it is kept."""
ExportOutcome = Literal["saved", "cancelled", "failed"]
QrFailure = Literal["too long", "not loaded"]


UNREADABLE_FILE = "The browser could not read that file. Choose it again."


class ChosenFile(Frozen):
    name: str
    size: int
    read: Callable[[Callable[[bytes | None], None]], None]
    """This gives its bytes later, or None if it cannot be read."""


class Page(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def wide(self) -> bool: ...

    @property
    def is_large(self) -> bool:
        """The large view is showing."""

    def draw(self, region: str, markup: str) -> None:
        """The region "sheet" is open while it has markup. One that does not exist is a fault."""

    def keep_picture(self, campaign: str) -> None:
        """The play screens show just what is stored, so the next launch may paint them as is."""

    def go(self, screen: str, address: AddressChange) -> None: ...
    def after_paint(self, work: Callable[[], None]) -> None: ...

    def in_a_pause(self, work: Callable[[], None]) -> None:
        """Do this once nothing has been asked for a while, or else as the page is left."""

    def throw(self, *, vibrates: bool) -> None:
        """Have the dice that are drawn next tumble in."""

    def after_landing(self, work: Callable[[], None]) -> None:
        """Do this once no dice are in the air. It takes the place of any that waits."""

    def keep_awake(self, wanted: bool) -> None: ...
    def ask_to_persist(self) -> None: ...

    @property
    def exports_by_sharing(self) -> bool:
        """An iOS home-screen app cannot download, and shares a file only straight from a tap."""

    def export(
        self, name: str, text: str, media_type: str, done: Callable[[ExportOutcome], None]
    ) -> None:
        """Hand over a file. A download is "saved", since the browser tells no more."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    @property
    def can_send(self) -> bool: ...

    def send(self, link: str, failed: Callable[[], None]) -> None:
        """Hand a link to the phone's share sheet. Closing that is no failure."""

    def qr_code(
        self, text: str, done: Callable[[str], None], failed: Callable[[QrFailure], None]
    ) -> None: ...

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        """Fetch one of the site's own files, or give None if it cannot be had."""

    def chosen_files(self, chooser: str) -> list[ChosenFile]:
        """Take the files from the input with this id, so that the same ones can be chosen again."""
