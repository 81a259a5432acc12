"""Puts marks such as "prone" on a character, for good or for some turns, and stands them up."""

from functools import partial
from typing import Annotated

from ...campaign.characters.consequences import Consequence, Result
from ...campaign.edits import change_characters, save_record
from ...dice import replace
from ...fight.aftermath import is_hindered, states_of, with_consequences
from ..core import Html, Session, Sheet, tag, user_text
from ..ui.character_buttons import toggled
from ..ui.controls import field, segments, text_box
from ..ui.layout import sheet_frame, strip
from ..ui.widgets import button, hint, key_button, submit_button

_SUGGESTED = ("stunned", "prone", "hidden")
_TURNS = {0: "Any", 1: "1", 2: "2", 3: "3", 5: "5", 10: "10"}


class MarksSheet(Sheet):
    who: str
    typed: str = ""
    turns: Annotated[int, range(11)] = 0

    def view(self, session: Session) -> Html:
        one, fight = session.campaign.character(self.who), session.play.fight
        theirs = states_of(one, fight) if one else ()
        used = [mark for each in session.campaign.characters for mark in states_of(each, fight)]
        keys = [
            key_button(user_text(x), x in theirs, self.take_off if x in theirs else self.put_on, x)
            for x in dict.fromkeys([*_SUGGESTED, *used])
            if x != "dead" or (one and x in one.marks)
        ]
        turns = segments("sheet.turns", "Turns", _TURNS, self.turns)
        lasts = strip("Lasts", "How many of their turns it lasts", turns) if fight else None
        whose = hint(user_text(one.name) if one else "They have been deleted.")
        other = field("Another mark", text_box("sheet.typed", self.typed, autocapitalize="off"))
        stand = button("Stand up", stand_up, self.who) if one and one.has_fallen else None
        contents = whose, lasts, tag("div.pools.skills", keys), other
        buttons = stand, submit_button("Done")
        return sheet_frame("Marks", contents, buttons=buttons, action=self.done)

    def unsaved(self) -> bool:
        return bool(self.typed.strip())

    def put_on(self, session: Session, mark: str) -> None:
        one, fight = session.campaign.character(self.who), session.play.fight
        if not one or mark.casefold() in map(str.casefold, states_of(one, fight)):
            return
        marked = replace(one, marks=(*one.marks, mark))  # this checks the limits
        if fight and self.turns:
            session.play = replace(session.play, fight=fight.with_mark(one.id, mark, self.turns))
        elif mark == "stunned" and is_hindered(one, session.campaign):
            _rule(session, one.id, "stunned")
        else:
            session.change(save_record(marked, one))

    def take_off(self, session: Session, mark: str) -> None:
        one, fight = session.campaign.character(self.who), session.play.fight
        session.play = replace(session.play, fight=fight and fight.with_mark(self.who, mark, 0))
        if one and mark in one.marks:
            session.change(save_record(replace(one, marks=toggled(one.marks, mark)), one))
        elif one and mark == "stunned":
            _rule(session, one.id, "passed")

    def done(self, session: Session, _: str) -> None:
        if mark := " ".join(self.typed.split()):
            self.put_on(session, mark)
        session.close()


def _rule(session: Session, id: str, result: Result) -> None:
    ruling = [Consequence("ruling", result=result)]
    session.change(change_characters(partial(with_consequences, more=ruling), id))


def stand_up(session: Session, id: str) -> None:
    _rule(session, id, "up")
