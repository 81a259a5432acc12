"""Saves and deletes. Whatever that takes away goes to Recently removed first."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...campaign.campaign import Campaign, kind_of, records_like
from ...campaign.edits import delete_record, in_campaign, save_record, set_house_rules
from ...campaign.records import SavedThing
from ...dice.frozen import fields_of
from ...games.house_rules import HouseRules
from ...storage.removed import Removed
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session, Sheet
from ..ui.sheet_frame import close_sheet, sheet_frame
from ..ui.widgets import button, hint

Going = SavedThing | Campaign | HouseRules


def save_and_close(
    session: Session, record: SavedThing, original: SavedThing | None = None
) -> None:

    def save() -> None:
        undo = session.change(save_record(record, original))
        say_saved(session, user_text(record.name), undo if overwritten else None)

    session.storage.refresh()
    old = records_like(record, session.campaign).get(record.id)
    overwritten = [old] if old and original != record else []
    keep_copies_then(session, overwritten, save)


def say_saved(session: Session, what: Content, undo: Callable[[], None] | None = None) -> None:
    session.close()
    session.page.ask_to_persist()
    session.say(("Kept for now: " if session.storage.unsaved else "Saved ", what, "."), undo=undo)


def delete_with_undo(session: Session, record: SavedThing) -> None:
    def delete() -> None:
        session.close()
        session.say(
            ("Deleted ", user_text(record.name), "."), undo=session.change(delete_record(record))
        )

    keep_copies_then(session, [record], delete)


def replace_house_rules(
    session: Session,
    campaign: Campaign,
    rules: HouseRules,
    said: str,
    then: Callable[[], None] | None = None,
) -> None:
    def save() -> None:
        undo = session.change_device(in_campaign(campaign.id, set_house_rules(**fields_of(rules))))
        (then or session.close)()
        session.say(said, undo=undo)

    keep_copies_then(session, [campaign.settings] * (campaign.settings != rules), save, campaign)


def keep_copies_then(
    session: Session,
    going: Sequence[Going],
    then: Callable[[], None],
    within: Campaign | None = None,
) -> None:
    storage, kept = session.storage, []
    for each in going:
        kept.append(removed := removed_record(session, each, within or session.campaign))
        if not storage.removed.put(removed):
            for removed in kept:
                storage.removed.forget(removed.id)
            names = map(_name_of, going)
            session.open(NoRoomSheet(", ".join(names), then, session.sheet))
            return
    then()


def _name_of(going: Going) -> str:
    if isinstance(going, HouseRules):
        return "the house rules"
    return going.title if isinstance(going, Campaign) else going.name


def removed_record(session: Session, going: Going, campaign: Campaign) -> Removed:
    id, now = session.storage.removed.new_id(session.now), session.now
    if isinstance(going, Campaign):
        return Removed(id, now, going, True, session.device.campaigns.index(going))
    if isinstance(going, HouseRules):
        return Removed(id, now, Campaign(campaign.id, campaign.name, going), rules=True)
    holder = kind_of(going).put(Campaign(campaign.id, campaign.name), [going])
    return Removed(
        id, now, holder, place=[*records_like(going, campaign), going.id].index(going.id)
    )


class NoRoomSheet(Sheet):
    names: str
    then: Callable[[], None]
    opened_from: Sheet | None

    def goes_back_to(self) -> Sheet | None:
        return self.opened_from

    def view(self, session: Session) -> Html:
        return sheet_frame(
            "This cannot be taken back",
            tag(
                "p",
                "This browser has no room to keep ",
                user_text(self.names),
                ", as it is now, in Recently removed.",
            ),
            hint("A backup would keep a copy. Campaign → Backup exports one."),
            buttons=(
                button("Not now", close_sheet),
                button("Go ahead", self.go_ahead, class_="primary"),
            ),
        )

    def go_ahead(self, session: Session, _: str) -> None:
        self.then()
