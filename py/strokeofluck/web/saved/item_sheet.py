"""Offers what can be done with any saved thing, behind its "more"."""

from ...campaign.bringing_in import Incoming, bring_in
from ...campaign.campaign import KINDS, Kind, kind_of
from ...campaign.edits import in_campaign, move_record
from ...campaign.fights_named import needs_of
from ...campaign.lists import names_in
from ...campaign.names import unused_name
from ...campaign.records import Reference, SavedThing
from ...dice import replace
from ..core import Content, Html, Session, Sheet, tag, user_text
from ..ui.layout import deleted_sheet, sheet_frame
from ..ui.widgets import button, choices, hint
from .about import names_of, what_it_needs
from .save_delete import delete_with_undo
from .share_sheet import share


def kind_listed(session: Session) -> Kind:
    return next(kind for kind in KINDS if kind.field == session.play.screen)


def listed_thing(session: Session, id: str) -> SavedThing | None:
    return session.campaign.find(Reference(kind_listed(session).record, id=id))


class ItemSheet(Sheet):
    """A kind with more to offer derives from this, and answers `own_buttons`."""

    id: str

    def record(self, session: Session) -> SavedThing | None:
        return listed_thing(session, self.id)

    def own_buttons(self, session: Session) -> Content:
        return None

    def view(self, session: Session) -> Html:
        if not (record := self.record(session)):
            return deleted_sheet(kind_listed(session).noun)
        is_first = record.id == kind_of(record).get(session.campaign)[0].id
        buttons = [button("Share", self.share), button("Duplicate", self.duplicate)]
        buttons += [button("Copy to…", self.copy)] if session.device.campaigns[1:] else []
        buttons += [] if is_first else [button("Move to the top", self.move_to_top)]
        buttons.append(button("Delete", self.delete, class_="danger"))
        menu = tag("div.menu", self.own_buttons(session), buttons)
        return sheet_frame(_title(session, record), menu, self.below(record))

    def below(self, record: SavedThing) -> Content:
        return None

    def share(self, session: Session, _: str) -> None:
        if record := self.record(session):
            share(session, record)

    def duplicate(self, session: Session, _: str) -> None:
        if not (record := self.record(session)):
            return
        stem, _, number = record.name.rpartition(" ")
        stem = stem if stem and number.isdecimal() else record.name
        names = names_in(kind_of(record).get(session.campaign))
        name = record.name if record.is_unnamed else unused_name(stem, names)
        after_kin = max(place for place, name in enumerate(names, 1) if name.startswith(stem))
        copy = Incoming(record, "beside", after_kin)
        brought = bring_in(session.campaign, [copy], lambda one: replace(one.new_copy(), name=name))
        undo = session.change(brought.edit)
        title = _title(session, brought.landed[0].record)
        session.finish(("Added ", user_text(title), "."), undo=undo)

    def copy(self, session: Session, _: str) -> None:
        if record := self.record(session):
            session.open(CopyToSheet(record))

    def move_to_top(self, session: Session, _: str) -> None:
        if record := self.record(session):
            session.change(move_record(record, -kind_of(record).most_on_a_device))
            session.finish((user_text(record.name), " is now first."))

    def delete(self, session: Session, _: str) -> None:
        if record := self.record(session):
            delete_with_undo(session, record)


def _title(session: Session, record: SavedThing) -> str:
    return record.as_it_is_now(session.campaign.find).name


class CopyToSheet(Sheet):
    record: SavedThing

    def view(self, session: Session) -> Html:
        others = [each for each in session.device.campaigns if each is not session.campaign]
        needs = needs_of(self.record, session.campaign)
        about = hint(user_text(self.record.name), " stays here as well."), what_it_needs(needs)
        places = choices(button(user_text(each.title), self.copy, each.id) for each in others)
        return sheet_frame("Copy to a campaign", about, places)

    def copy(self, session: Session, id: str) -> None:
        if not (target := session.device.campaign(id)):
            return
        record = self.record.as_it_is_now(session.campaign.find)
        needs = map(Incoming, needs_of(record, session.campaign))
        brought = bring_in(target, [Incoming(record, "beside"), *needs], SavedThing.new_copy)
        undo = session.change_device(in_campaign(id, brought.edit))
        copy, *along = (each.record for each in brought.landed if each.is_new)
        also = (", with ", names_of(along)) if along else None
        renamed = (" as ", user_text(copy.name)) if copy.name != record.name else None
        session.finish(("Copied to ", user_text(target.title), renamed, also, "."), undo=undo)
