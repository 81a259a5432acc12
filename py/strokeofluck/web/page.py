"""What the app needs from the browser that it runs in."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Protocol

Address = Literal["push", "replace", "keep"]
"""What a change of screen does to the address. A reload opens a link again if it is kept."""


class Page(Protocol):
    @property
    def address(self) -> str:
        """The page's URL, without a fragment."""

    @property
    def wide(self) -> bool:
        """Whether there is room for history beside the roller."""

    def draw(self, region: str, markup: str) -> None:
        """The region "sheet" is open while it has markup. One that does not exist is a fault."""

    def keep_picture(self, campaign: str) -> None:
        """The play screens show just what is stored, so the next launch may paint them as is."""

    def go(self, screen: str, address: Address) -> None: ...
    def after_paint(self, work: Callable[[], None]) -> None: ...
    def vibrate(self, milliseconds: int) -> None: ...
    def keep_awake(self, wanted: bool) -> None: ...
    def ask_to_persist(self) -> None: ...
    def download(self, name: str, text: str, media_type: str) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    @property
    def can_send(self) -> bool: ...

    def send(self, link: str) -> None:
        """Hand a link to the phone's share sheet."""

    def qr_code(self, text: str, done: Callable[[str | None], None]) -> None:
        """Gives SVG, or None if there can be no code."""

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        """One of the site's own files, or None if it cannot be had."""

    def chosen_file_size(self) -> int | None: ...
    def read_chosen_file(self, done: Callable[[bytes | None], None]) -> None: ...
