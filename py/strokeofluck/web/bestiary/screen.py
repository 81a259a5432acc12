"""Draws the bestiary, which reads only the monsters that are in view."""

from functools import partial
from typing import cast

from ...campaign.encounters.encounter import Group
from ...campaign.encounters.monster import Monster
from ...campaign.limits import new_id
from ...campaign.records import SavedThing
from ..characters.about import stat_block, summary
from ..characters.editor import editor_of, new_character
from ..core import Content, Session
from ..fights.starting import bring_foes
from ..saved.item_sheet import ItemSheet, listed_thing
from ..saved.saved_list import edit_button, saved_list, type_in
from ..ui.widgets import button

_NOTHING = "No monsters yet. Paste or type each one once, and every fight takes fresh copies of it."


def view(session: Session) -> Content:
    monsters, tool = session.campaign.bestiary, partial(edit_button, edit)
    typing = button("Type or paste", type_in, "bestiary", class_="primary")
    adding = typing, button("New monster", new)
    return saved_list(session, monsters, summary, adding, _NOTHING, tool, MonsterMenu)


class MonsterMenu(ItemSheet):
    def own_buttons(self, session: Session) -> Content:
        label = "Add to the fight" if session.play.fight else "Put one on the table"
        return button(label, self.bring)

    def below(self, record: SavedThing) -> Content:
        return stat_block(cast("Monster", record))

    def bring(self, session: Session, _: str) -> None:
        if monster := self.record(session):
            bring_foes(session, [Group(monster.name)])


def new(session: Session, _: str) -> None:
    session.open(new_character(session.campaign, Monster(new_id(), "", foe=True)))


def edit(session: Session, id: str) -> None:
    if isinstance(monster := listed_thing(session, id), Monster):
        session.open(editor_of(monster))
