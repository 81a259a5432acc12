"""Draws the sheet that shares a roll, a character or the table's rules, by link and QR code."""

from __future__ import annotations

from ...campaign.campaign import kind_of
from ...campaign.characters import Character
from ...campaign.entries import Entry
from ...campaign.favourites import Favourite
from ...campaign.limits import new_id
from ...campaign.records import SavedThing
from ...dice.frozen import replace
from ...exchange.link import Shared, write_link
from ...exchange.typed.writer import write_character
from ...games import describe
from ...games.lines import parse
from ..core.markup import Content, Html, joined, tag, user_text
from ..core.session import Session, Sheet
from ..games import describe_house_rules
from ..parts.summary import summary
from ..ui.clipboard import copy_text
from ..ui.controls import text_box
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, hint

# A longer link has squares under four pixels wide on a small phone.
_EASY_TO_SCAN = 500
_DENSE = "This code is dense, and may not scan. The link is surer."
_NO_CODE = {
    "too long": "This is too long for a QR code. Send the link.",
    "not loaded": "The QR code did not load. Reload with a connection, or send the link.",
}


class ShareSheet(Sheet):
    shared: Shared
    link: str
    can_send: bool
    result: str = ""
    """This is the roll as a line for a chat, where one was made."""
    editor: Sheet | None = None
    code: Html | None = None

    def goes_back_to(self) -> Sheet | None:
        return self.editor

    def view(self, session: Session) -> Html:
        kind, description = describe_shared(self.shared)
        return sheet_frame(
            f"Share this {kind}",
            tag("div", self.code),
            description,
            text_box(None, self.link, readonly=True, aria_label="Link", maxlength=None),
            buttons=(
                button("Copy the result", copy_text, self.result) if self.result else None,
                button("Copy as text", self.copy_as_text)
                if isinstance(self.shared, Character)
                else None,
                button("Send", self.send) if self.can_send else None,
                button("Copy link", copy_text, self.link, class_="primary"),
            ),
        )

    def copy_as_text(self, session: Session, _: str) -> None:
        if isinstance(self.shared, Character):
            copy_text(session, write_character(self.shared))

    def send(self, session: Session, _: str) -> None:
        said = "The phone would not send it. Copy the link instead."
        session.page.send(self.link, session.guarded(lambda: session.say(said, bad=True)))


def describe_shared(shared: Shared) -> tuple[str, Html]:
    about: Content
    if isinstance(shared, Favourite):
        kind, name, about = "roll", shared.name or shared.line, describe(parse(shared.line))
    elif isinstance(shared, SavedThing):
        kind, name, about = kind_of(shared).noun, shared.name, summary(shared)
    else:
        kind, name = "table's rules", "House rules"
        about = describe_house_rules(shared)
    return kind, tag("div", tag("b", user_text(name)), hint(about))


def share(session: Session, shared: Shared | None, result: str = "") -> None:
    if shared is None:
        return
    page = session.page
    sheet = ShareSheet(
        shared, page.address + write_link(shared), page.can_send, result, session.sheet
    )
    describe_shared(shared)  # refuses a stored line that is damaged

    def show(code: Html) -> None:
        if session.sheet is sheet:
            session.sheet = replace(sheet, code=code)

    def drawn(svg: str) -> None:
        # The library's SVG holds only squares, never the text that it encodes.
        code = tag("div", Html(svg), class_="qr", role="img", aria_label="QR code of the link")
        show(joined(hint(_DENSE) if len(sheet.link) > _EASY_TO_SCAN else None, code))

    session.open(sheet)
    failed = session.guarded(lambda cause: show(hint(_NO_CODE[cause])))
    page.qr_code(sheet.link, session.guarded(drawn), failed)


def share_roll(session: Session, line: str, made: Entry) -> None:
    share(session, Favourite(new_id(), made.context.name, line), made.chat_line)


def share_character(session: Session, id: str) -> None:
    share(session, session.campaign.character(id))
