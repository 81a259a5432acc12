"""Switches campaigns, and makes, renames, copies and deletes them."""

from ...campaign.bringing_in import copy_of
from ...campaign.campaign import Campaign
from ...campaign.edits import add_campaign, in_campaign
from ...campaign.limits import RefusedError, new_id
from ...campaign.names import free_name, unused_name
from ...dice import replace
from ...storage.removed import DAYS_KEPT
from ...words.numbers import plural
from ..core import Html, Session, Sheet, tag, user_text
from ..saved.removed import removed_button
from ..saved.save_delete import delete_campaigns
from ..ui.controls import field, text_box
from ..ui.layout import list_item, paged_list, sheet_frame
from ..ui.widgets import button, control_row, hint, icon_button, submit_button


class CampaignsSheet(Sheet):
    def view(self, session: Session) -> Html:
        found = [_item(each, each is session.campaign) for each in session.device.campaigns]
        about = hint("Each has its own characters, favourites, house rules and history.")
        contents = about, paged_list(found), removed_button(session)
        return sheet_frame("Campaigns", contents, buttons=button("New campaign", CampaignEditor))


def _item(campaign: Campaign, is_open: bool) -> Html:
    about = f"{'Open now · ' * is_open}{plural(len(campaign.characters), 'character')}"
    label = (tag("span", user_text(campaign.title)), " ", tag("small", about))
    current = "true" if is_open else None
    name = button(label, switch, campaign.id, class_="about", aria_current=current)
    return list_item(name, icon_button("edit", f"Edit {campaign.title}", edit, campaign.id))


class CampaignEditor(Sheet):
    id: str = ""
    name: str = ""
    saved_name: str = ""

    def goes_back_to(self) -> Sheet | None:
        return None if self.unsaved() else CampaignsSheet()

    def unsaved(self) -> bool:
        return self.name != self.saved_name

    def view(self, session: Session) -> Html:
        box = text_box("sheet.name", self.name, autofocus=not self.id, placeholder="Friday dungeon")
        if not self.id:
            start = submit_button("Start it")
            return sheet_frame("New campaign", field("Name", box), buttons=start, action=self.start)
        may_go = len(session.device.campaigns) > 1
        tools = button("Make a copy", self.copy), may_go and button("Delete", self.delete)
        restoring = f" A deleted campaign can be restored for {DAYS_KEPT} days." * may_go
        about = hint("A copy has all that is saved in it, and no history.", restoring)
        contents = field("Name", box), control_row(tools, kind="pair"), about
        save = submit_button("Save")
        return sheet_frame("Edit campaign", contents, buttons=save, action=self.rename)

    def start(self, session: Session, _: str) -> None:
        campaign = Campaign(new_id(), _name(session, self))
        session.change_device(add_campaign(campaign))
        session.page.ask_to_persist()
        switch(session, campaign.id)

    def rename(self, session: Session, _: str) -> None:
        name = _name(session, self)
        session.change_device(in_campaign(self.id, lambda campaign: replace(campaign, name=name)))
        session.open(CampaignsSheet())

    def copy(self, session: Session, _: str) -> None:
        """Make a copy, which takes any name that has been typed."""
        session.storage.refresh()
        if campaign := session.device.campaign(self.id):
            name = free_name(_name(session, self), _titles(session))
            session.change_device(add_campaign(copy_of(campaign, name)))
            session.open(CampaignsSheet())
            session.say(("Made ", user_text(name), "."))

    def delete(self, session: Session, _: str) -> None:
        session.storage.refresh()
        if campaign := session.device.campaign(self.id):
            delete_campaigns(session, [campaign], ("Deleted ", user_text(campaign.title), "."))


def switch(session: Session, id: str) -> None:
    if session.device.campaign(id):
        session.storage.open(id)
        session.notice = None  # its Undo is for the campaign that is being left
        session.close()


def edit(session: Session, id: str) -> None:
    if campaign := session.device.campaign(id):
        session.open(CampaignEditor(id, campaign.title, campaign.title))


def _titles(session: Session, but: str = "") -> list[str]:
    return [each.title for each in session.device.campaigns if each.id != but]


def _name(session: Session, sheet: CampaignEditor) -> str:
    name, taken = " ".join(sheet.name.split()), _titles(session, but=sheet.id)
    if name in taken:
        raise RefusedError(f"There is a campaign called {name} already.")
    return name or sheet.saved_name or unused_name("Campaign", taken)
