"""Shares a campaign as text: by the clipboard, a file or a link."""

from ...exchange.link import LONGEST_LINK, link_to_text
from ..core import Html, Session, Sheet, tag
from ..core.background import BackgroundJob
from ..ui.exports import Export, copy_text, export_files
from ..ui.layout import sheet_frame
from ..ui.widgets import button, choices, hint

_WHAT = (
    "This is its party, bestiary, encounters and tables, as text that any editor can change. "
    "Type or paste takes it back, and updates what has changed."
)
_LEFT_OUT = "It leaves out favourites, house rules, wounds and history. A backup has those."


class ShareCampaignSheet(Sheet):
    parts: list[str]
    job: BackgroundJob

    def view(self, session: Session) -> Html:
        self.job.keep_running(session, lambda: session.sheet == self)
        fits = self.job.done and len(self._link(session)) <= LONGEST_LINK
        link = button("Copy link", self.copy_link) if fits else hint("It is too long for a link.")
        ways = choices(button("Copy as text", self.copy), button("Save as a file", self.save), link)
        said = tag("p", _WHAT), hint(_LEFT_OUT)
        return sheet_frame("Share this campaign", said, ways if self.job.done else hint("Writing…"))

    def _link(self, session: Session) -> str:
        return session.page.address + link_to_text("".join(self.parts)[:LONGEST_LINK])

    def copy(self, session: Session, _: str) -> None:
        copy_text(session, "".join(self.parts))

    def copy_link(self, session: Session, _: str) -> None:
        copy_text(session, self._link(session))

    def save(self, session: Session, _: str) -> None:
        export_files(session, Export(session.campaign.title, "txt", texts=("".join(self.parts),)))


def share_campaign(session: Session, _: str) -> None:
    from ...exchange.prep import prep_text_in_steps  # it brings in every reader

    parts: list[str] = []
    job = BackgroundJob(map(parts.append, prep_text_in_steps(session.campaign)))
    session.open(ShareCampaignSheet(parts, job))
