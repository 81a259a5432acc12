"""Opens a link: a roll is set up, and what was shared is shown before it is saved."""

from urllib.parse import unquote

from ...campaign.bringing_in import Brought, Incoming, bring_in
from ...campaign.campaign import Campaign, kind_of
from ...campaign.limits import RefusedError
from ...campaign.records import Reference, SavedThing
from ...dice import RollError
from ...exchange.link import ROLL, Link, read_link
from ...games.house_rules import HouseRules
from ...games.lines import parse
from ..core import Content, Html, Session, Sheet, user_text
from ..core.page import AddressChange
from ..rolling.load_roll import load_roll
from ..ui.layout import close_sheet, sheet_frame
from ..ui.widgets import button, hint, submit_button
from .about import about, clashes, describe_link, names_of, what_it_needs, word_for
from .save_delete import replace_house_rules, save_brought
from .saved_list import type_in

_SHOWN = 60
_USE_RULES = "Use these rules"


class SharedSheet(Sheet):
    link: Link

    def _brought(self, campaign: Campaign) -> Brought:
        held = (x for x in (self.link.shared, *self.link.needs) if isinstance(x, SavedThing))
        return bring_in(campaign, [Incoming(each.as_it_is_now(campaign.find)) for each in held])

    def _updated(self, campaign: Campaign) -> Brought:
        """Change the namesake of each thing that differs from it, where its kind allows that."""
        incoming = []
        for each in self._brought(campaign).landed:
            ours = campaign.find(Reference(type(each.came), each.came.name))
            update = about(each.came).updated
            differs = ours and update and ours is not each.record
            changed = update(ours, each.came) if update and differs else None
            incoming.append(Incoming(changed, "in place") if changed else Incoming(each.came))
        return bring_in(campaign, incoming)

    def view(self, session: Session) -> Html:
        shared, campaign = self.link.shared, session.campaign
        brought, updated = self._brought(campaign), self._updated(campaign)
        own = about(shared) if isinstance(shared, SavedThing) else None
        taken: Content = clashes(brought.landed)
        other = own.link_buttons(shared) if own and own.link_buttons else None
        save = f"Save {kind_of(shared).noun}" if isinstance(shared, SavedThing) else _USE_RULES
        buttons = other or button("Not now", close_sheet), submit_button(save)
        ours = [old for old, new in updated.replaced if old != new]
        is_a_namesake = own and updated.landed[0].record.id in [e.id for e, _ in updated.replaced]
        if own and ours and is_a_namesake:
            said = "Update changes your ", names_of(ours), ".", own.updating_keeps
            taken = hint("You have a ", user_text(updated.replaced[0][0].name), " already. ", said)
            update = button("Update", self.update, class_="primary")
            buttons = button("Add another", self.accept), update
        title = f"A shared {word_for(self.link)}"
        contents = what_it_needs(self.link.needs), taken, describe_link(self.link)
        return sheet_frame(title, contents, buttons=buttons, action=self.accept)

    def update(self, session: Session, _: str) -> None:
        _save(session, self._updated(session.campaign))

    def accept(self, session: Session, _: str) -> None:
        if isinstance(shared := self.link.shared, HouseRules):
            replace_house_rules(session, session.campaign, shared, "The house rules are set.")
        else:
            _save(session, self._brought(session.campaign))


def _save(session: Session, brought: Brought) -> None:
    first = brought.landed[0].record
    if brought.after != brought.before:
        save_brought(session, brought, [first])
    else:
        session.finish((user_text(first.name), " is saved here already."))


def open_link(session: Session, text: str, address: AddressChange = "keep") -> None:
    _, is_roll, line = unquote(text).partition(ROLL)
    if not is_roll:
        session.page.go(session.play.screen, "replace")  # so that a reload does not ask again
        if isinstance(held := read_link(text), str):
            type_in(session, "campaign", text=held)
        else:
            session.open(SharedSheet(held))
        return
    try:
        load_roll(session, parse(line), address)
    except RollError as refusal:
        shown = line if len(line) <= _SHOWN else line[:_SHOWN] + "…"
        raise RefusedError(f'This link\'s roll, "{shown}", cannot be made. {refusal}') from None
