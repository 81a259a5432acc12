"""Saves and deletes. Whatever that takes away goes to Recently removed first."""

from collections.abc import Callable, Sequence
from functools import partial

from ...campaign.bringing_in import Brought
from ...campaign.campaign import Campaign, kind_of, version_in
from ...campaign.characters.character import Character
from ...campaign.device import Device
from ...campaign.edits import (
    add_campaign,
    delete_campaign,
    delete_record,
    in_campaign,
    save_record,
    set_house_rules,
)
from ...campaign.limits import RefusedError, new_id
from ...campaign.lists import ids_in
from ...campaign.names import unused_name
from ...campaign.records import SavedThing
from ...dice import fields_of, replace
from ...games.house_rules import HouseRules
from ...storage.removed import Named, Removed
from ...words.numbers import in_a_list
from ..core import Content, Html, Session, SheetOverAnother, tag, user_text
from ..ui.layout import close_sheet, sheet_frame
from ..ui.widgets import button, hint
from .about import thing_counts

Going = SavedThing | Campaign | HouseRules


def save_and_close(
    session: Session, record: SavedThing, original: SavedThing | None = None, said_as: str = ""
) -> None:

    def save() -> None:
        undo = session.change(save_record(record, original))
        _say_saved(session, user_text(said_as or record.name), undo if overwritten else None)

    session.storage.refresh()
    old = version_in(session.campaign, record)
    overwritten = [old] if old and original != record else []
    keep_copies_then(session, overwritten, save)


def save_brought(session: Session, brought: Brought, saves: Sequence[SavedThing]) -> None:
    """Save what a paste or a link has brought, and say which of it `saves` names."""

    def save() -> None:
        what = in_a_list(thing_counts(saves)) if saves[1:] else user_text(saves[0].name)
        new = (x for x in saves if type(x) is Character and not brought.before.character(x.id))
        may_join = bool(session.play.fight and any(new))
        joins = may_join and ". Tap the round to bring them into the fight"
        _say_saved(session, (what, joins), session.change(brought.edit))

    keep_copies_then(session, [old for old, new in brought.replaced if old != new], save)


def _say_saved(session: Session, what: Content, undo: Callable[[], None] | None = None) -> None:
    session.close()
    session.page.ask_to_persist()
    session.say(("Kept for now: " if session.storage.unsaved else "Saved ", what, "."), undo=undo)


def delete_with_undo(session: Session, record: SavedThing) -> None:
    def delete() -> None:
        removed = removed_record(session, record, session.campaign)
        session.close()
        session.change(delete_record(record))
        session.say(("Deleted ", user_text(record.name), "."), undo=partial(undo, removed))

    def undo(removed: Removed) -> None:
        """Another tab may have taken its name meanwhile, so it comes back as in a restore."""
        put_back = in_campaign(removed.campaign.id, lambda now: removed.put_back(now).after)
        session.change_device(put_back)

    keep_copies_then(session, [record], delete)


def delete_campaigns(session: Session, going: Sequence[Campaign], said: Content) -> None:
    """Each goes whole to Recently removed. If none would be left, an empty one is made."""
    storage, was_open, empty = session.storage, session.campaign.id, Campaign(new_id())

    def without_them(device: Device) -> Device:
        left = tuple(each for each in device.campaigns if each.id not in {e.id for e in going})
        return replace(device, campaigns=left or (empty,))

    def delete() -> None:
        storage.change_device(without_them)
        storage.open(session.campaign.id)
        session.close()
        listed = storage.removed.oldest_first()
        kept = {each.campaign.id: each for each in listed if each.whole and each.campaign in going}
        for each in () if kept or storage.unsaved else going:
            session.start(storage.removed.erase_play(each.id))
        where = " Recently removed keeps all of it." * bool(kept)
        session.say((said, where), undo=partial(undo, list(kept.values())) if kept else None)

    def undo(kept: list[Removed]) -> None:
        if not all(storage.removed.get(each.id) for each in kept):
            raise RefusedError("It is no longer in Recently removed.")
        for each in kept:
            restore_campaign(session, each)
        storage.open(was_open)

    keep_copies_then(session, going, delete)


def restore_campaign(session: Session, removed: Removed) -> Campaign:
    """On a device where nothing has been done, it takes the place of the empty one."""
    storage, campaign, here = session.storage, removed.campaign, session.campaign
    is_alone = storage.is_unused and here.settings == HouseRules()
    taken = [] if is_alone else [each.title for each in session.device.campaigns]
    if campaign.title in taken:
        campaign = replace(campaign, name=unused_name(campaign.title, taken))
    add, drop = add_campaign(campaign, removed.place), delete_campaign(here.id * is_alone)
    storage.change_device(lambda device: drop(add(device)), or_nothing=True)
    storage.open(session.campaign.id)
    storage.removed.forget(removed.id)
    return campaign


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
            session.open(NoRoomSheet(session.sheet, ", ".join(map(_name_of, going)), then))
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
    place = [*ids_in(kind_of(going).get(campaign)), going.id].index(going.id)
    named = {each.name: campaign.find(each) for each in going.references() if each.name}
    refers_to = tuple(Named(name, other.id) for name, other in named.items() if other)
    return Removed(id, now, holder, place=place, refers_to=refers_to)


class NoRoomSheet(SheetOverAnother):
    names: str
    then: Callable[[], None]

    def view(self, session: Session) -> Html:
        what = user_text(self.names), ", as it is now,"
        said = tag("p", "This browser has no room to keep ", what, " in Recently removed.")
        advice = hint("A backup would keep a copy. Campaign → Backup exports one.")
        go_ahead = button("Go ahead", self.go_ahead, class_="primary")
        buttons = button("Not now", close_sheet), go_ahead
        return sheet_frame("This cannot be taken back", said, advice, buttons=buttons)

    def go_ahead(self, session: Session, _: str) -> None:
        self.then()
