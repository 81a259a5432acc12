"""Entering the faces of real dice, one by one, for the app to apply the rule."""

from ...dice.errors import RollError
from ...dice.faces import MissingFaceError
from ...dice.frozen import replace
from ..core.markup import Content, Html, tag, user_text
from ..core.session import Session, Sheet
from ..core.state import Attempt
from ..ui.controls import field, text_box
from ..ui.sheet_frame import sheet_frame
from ..ui.widgets import button, dotted_list, hint, submit_button

_MOST_BUTTONS = 20
_FATE_FACES = ("−", "0", "+")


class RealDiceSheet(Sheet):
    attempt: Attempt
    about: str
    missing: MissingFaceError
    face: str = ""

    def view(self, session: Session) -> Html:
        attempt, missing = self.attempt, self.missing
        if missing.sides > _MOST_BUTTONS:
            box = text_box("sheet.face", self.face, inputmode="numeric")
            faces, enter = field(f"Its face, 1 to {missing.sides:,}", box), submit_button("Enter")
        else:
            labels = _FATE_FACES if missing.fate else map(str, range(1, missing.sides + 1))
            buttons = [
                button(face, enter_face, n, data_repeats=True) for n, face in enumerate(labels, 1)
            ]
            faces, enter = tag("div", buttons, class_="faces", data_keys=True), None
        so_far = " ".join(map(str, (*attempt.stays, *attempt.given)))
        sides = map(session.campaign.character, (attempt.who_id, attempt.against_id))
        only_stays = attempt.stays and not attempt.given
        due: Content = missing.purpose[0].upper() + missing.purpose[1:]
        if missing.part < len(attempt.group):
            due = (
                user_text(attempt.group[missing.part].who),
                ", ",
                missing.purpose.partition(", ")[2],
            )
        return sheet_frame(
            "Real dice",
            tag("p", "Rolled at the table? Give each die's face, and the app applies the rules."),
            hint(dotted_list([*(user_text(one.name) for one in sides if one), self.about])),
            hint(f"So far: {so_far or 'none'}"),
            tag("p", tag("b", due), aria_live="polite"),
            faces,
            buttons=(
                button("Take back", take_back, disabled=not attempt.given, data_repeats=True),
                button("Let the app do these", let_app_roll) if only_stays else None,
                enter,
            ),
            action=enter_face,
        )

    def unsaved(self) -> bool:
        return bool(self.attempt.given)


def enter_face(session: Session, tapped: str) -> Attempt | None:
    if not isinstance(sheet := session.sheet, RealDiceSheet):
        return None
    text = (tapped or sheet.face).strip()
    if not text.isdecimal() or len(text) > len("1000000"):
        raise RollError("Type the number that the die shows.")
    return replace(sheet.attempt, given=(*sheet.attempt.given, int(text)))


def take_back(session: Session, _: str) -> Attempt | None:
    if not isinstance(sheet := session.sheet, RealDiceSheet):
        return None
    return replace(sheet.attempt, given=sheet.attempt.given[:-1])


def let_app_roll(session: Session, _: str) -> Attempt | None:
    """Luck on real dice: the first roll stays, and the app makes the other two."""
    sheet = session.sheet
    return replace(sheet.attempt, entered=False) if isinstance(sheet, RealDiceSheet) else None
