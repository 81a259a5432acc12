"""Switching campaigns, and making, renaming, copying and deleting them."""

from ...dice.frozen import replace
from ...storage.removed import DAYS_KEPT
from ...table.campaign import Campaign
from ...table.characters import unused_name
from ...table.edits import ending, starting, within
from ...table.limits import TableError, new_id
from ...words.numbers import plural
from ..controls import field, text_box
from ..keeping import after_keeping
from ..lists import item, items
from ..markup import Html, tag, typed
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import button, hint, icon_button, row, submit
from .removed import restore_campaign, way_to_removed


class Campaigns(Sheet):
    def view(self, session: Session) -> Html:
        found = [_item(each, each is session.campaign) for each in session.device.campaigns]
        return frame(
            "Campaigns",
            hint("Each has its own characters, favourites, house rules and history."),
            items(found),
            way_to_removed(session),
            buttons=button("New campaign", new),
        )


def _item(campaign: Campaign, is_open: bool) -> Html:
    about = f"{'Open now · ' * is_open}{plural(len(campaign.characters), 'character')}"
    label = (tag("span", typed(campaign.title)), " ", tag("small", about))
    current = "true" if is_open else None
    return item(
        button(label, switch, campaign.id, class_="about", aria_current=current),
        icon_button("edit", f"Edit {campaign.title}", edit, campaign.id),
    )


class CampaignEditor(Sheet):
    id: str
    """Empty for a new one."""
    name: str = ""
    saved_name: str = ""

    def beneath(self) -> Sheet | None:
        return None if self.unsaved() else Campaigns()

    def unsaved(self) -> bool:
        return self.name != self.saved_name

    def view(self, session: Session) -> Html:
        box = text_box("sheet.name", self.name, autofocus=not self.id, placeholder="Friday dungeon")
        if not self.id:
            return frame(
                "New campaign", field("Name", box), buttons=submit("Start it"), action=start
            )
        may_go = len(session.device.campaigns) > 1
        return frame(
            "Edit campaign",
            field("Name", box),
            row(
                button("Make a copy", copy),
                button("Delete", delete) if may_go else None,
                kind="pair",
            ),
            hint(
                "A copy has its characters, favourites and house rules, and no history.",
                f" A deleted campaign can be restored for {DAYS_KEPT} days, while there is room."
                * may_go,
            ),
            buttons=submit("Save"),
            action=rename,
        )


def switch(session: Session, id: str) -> None:
    if session.device.campaign(id):
        session.keeper.open(id)
        session.close()


def new(session: Session, _: str) -> None:
    session.open(CampaignEditor(""))


def edit(session: Session, id: str) -> None:
    if campaign := session.device.campaign(id):
        session.open(CampaignEditor(id, campaign.title, campaign.title))


def _titles(session: Session, but: str = "") -> list[str]:
    return [each.title for each in session.device.campaigns if each.id != but]


def _name(session: Session, sheet: CampaignEditor) -> str:
    name, taken = " ".join(sheet.name.split()), _titles(session, but=sheet.id)
    if name in taken:
        raise TableError(f"There is a campaign called {name} already.")
    return name or sheet.saved_name or unused_name("Campaign", taken, first=2)


def start(session: Session, _: str) -> None:
    if isinstance(sheet := session.sheet, CampaignEditor):
        campaign = Campaign(new_id(), _name(session, sheet))
        session.change_device(starting(campaign))
        session.page.ask_to_persist()
        switch(session, campaign.id)


def rename(session: Session, _: str) -> None:
    if isinstance(sheet := session.sheet, CampaignEditor):
        name = _name(session, sheet)
        session.change_device(within(sheet.id, lambda campaign: replace(campaign, name=name)))
        session.open(Campaigns())


def _being_edited(session: Session) -> Campaign | None:
    session.keeper.refresh()
    sheet = session.sheet
    return session.device.campaign(sheet.id) if isinstance(sheet, CampaignEditor) else None


def copy(session: Session, _: str) -> None:
    """A name that has been typed goes to the copy."""
    if isinstance(sheet := session.sheet, CampaignEditor) and (campaign := _being_edited(session)):
        name, taken = _name(session, sheet), _titles(session)
        name = unused_name(name, taken, first=2) if name in taken else name
        session.change_device(starting(campaign.copied(name)))
        session.open(Campaigns())
        session.say(("Made ", typed(name), "."))


def delete(session: Session, _: str) -> None:
    if not (campaign := _being_edited(session)):
        return
    keeper, was_open = session.keeper, session.campaign.id

    def end() -> None:
        keeper.change_device(ending(campaign.id))
        keeper.open(session.campaign.id)
        session.close()
        kept = [
            each
            for each in keeper.removed.oldest_first()
            if each.whole and each.campaign == campaign
        ]
        if not (kept or keeper.unsaved):
            keeper.removed.purge(campaign.id)

        def undo() -> None:
            if not keeper.removed.get(kept[-1].id):
                raise TableError("It is no longer in Recently removed.")
            restore_campaign(session, kept[-1])
            keeper.open(was_open)

        session.say(("Deleted ", typed(campaign.title), "."), undo=undo if kept else None)

    after_keeping(session, [campaign], end)
