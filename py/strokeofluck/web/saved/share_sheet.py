"""Draws the sheet that shares a saved thing or the house rules, by link and QR code."""

from ...campaign.records import SavedThing
from ...dice import replace
from ...exchange.link import LONGEST_LINK, Link, Shared, link_to, write_link
from ..core import Html, Session, Sheet, joined, tag
from ..ui.controls import text_box
from ..ui.exports import copy_text
from ..ui.layout import sheet_frame
from ..ui.widgets import button, hint
from .about import about, describe_link, what_it_needs, word_for

# A longer link has squares under four pixels wide on a small phone.
_EASY_TO_SCAN = 500
_DENSE = "This code is dense, and may not scan. The link is surer."
_TOO_LONG = "This is too long for a link. Copy it as text, or export the campaign."
_NO_CODE = {
    "too long": "This is too long for a QR code. Send the link.",
    "not loaded": "The QR code did not load. Reload with a connection, or send the link.",
}


class ShareSheet(Sheet):
    held: Link
    link: str
    can_send: bool
    result: str = ""
    """This is the roll as a line for a chat, where one was made."""
    code: Html | None = None

    def view(self, session: Session) -> Html:
        shared = self.held.shared
        box = text_box(None, self.link, readonly=True, aria_label="Link", maxlength=None)
        link = tag("div", self.code), box if self.link else hint(_TOO_LONG)
        has_text = isinstance(shared, SavedThing) and about(shared).as_text is not None
        buttons = (
            self.result and button("Copy the result", copy_text, self.result),
            has_text and button("Copy as text", self.copy_as_text),
            self.can_send and self.link and button("Send", self.send),
            self.link and button("Copy link", copy_text, self.link, class_="primary"),
        )
        contents = what_it_needs(self.held.needs), link, describe_link(self.held)
        return sheet_frame(f"Share this {word_for(self.held)}", contents, buttons=buttons)

    def copy_as_text(self, session: Session, _: str) -> None:
        sections: dict[str, list[str]] = {}
        for each in (self.held.shared, *self.held.needs):
            if isinstance(each, SavedThing) and (write := about(each).as_text):
                sections.setdefault(about(each).heading, []).append(write(each))
        texts = (f"# {key}\n" * bool(key) + "\n\n".join(own) for key, own in sections.items())
        copy_text(session, "\n\n".join(texts))

    def send(self, session: Session, _: str) -> None:
        said = "The phone would not send it. Copy the link instead."
        session.page.send(self.link, session.guarded(lambda: session.say(said, bad=True)))


def share(session: Session, shared: Shared, result: str = "") -> None:
    page, held = session.page, link_to(shared, session.campaign)
    link = page.address + write_link(held)
    sheet = ShareSheet(held, link * (len(link) <= LONGEST_LINK), page.can_send, result)
    describe_link(held)  # refuses a stored line that is damaged

    def show(code: Html) -> None:
        if session.sheet is sheet:
            session.sheet = replace(sheet, code=code)

    def drawn(svg: str) -> None:
        # The library's SVG holds only squares, never the text that it encodes.
        code = tag("div.qr", Html(svg), role="img", aria_label="QR code of the link")
        show(joined(hint(_DENSE) if len(sheet.link) > _EASY_TO_SCAN else None, code))

    session.open(sheet)
    failed = session.guarded(lambda cause: show(hint(_NO_CODE[cause])))
    if sheet.link:
        page.qr_code(sheet.link, session.guarded(drawn), failed)
