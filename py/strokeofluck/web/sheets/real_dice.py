"""Entering the faces of real dice, one by one, for the app to apply the rule."""

from ...dice.errors import RollError
from ...dice.faces import MissingFaceError
from ...dice.frozen import replace
from ...table.table import Table
from ..controls import field, text_box
from ..markup import Html, tag
from ..session import Session
from ..sheet_frame import frame
from ..state import Attempt, Sheet
from ..widgets import button, hint, submit

_MOST_BUTTONS = 20
_FATE_FACES = ("−", "0", "+")


class RealDice(Sheet):
    attempt: Attempt
    about: str
    missing: MissingFaceError
    face: str = ""

    def view(self, table: Table, now: int) -> Html:
        attempt, missing = self.attempt, self.missing
        if missing.sides > _MOST_BUTTONS:
            box = text_box("sheet.face", self.face, inputmode="numeric")
            faces, enter = field(f"Its face, 1 to {missing.sides:,}", box), submit("Enter")
        else:
            labels = _FATE_FACES if missing.fate else map(str, range(1, missing.sides + 1))
            buttons = [button(label, enter_face, n) for n, label in enumerate(labels, 1)]
            faces, enter = tag("div", buttons, class_="faces"), None
        so_far = " ".join(map(str, (*attempt.stays, *attempt.given)))
        only_stays = attempt.stays and not attempt.given
        return frame(
            "Real dice",
            hint(self.about),
            hint(f"So far: {so_far}" if so_far else "Tap each face."),
            tag(
                "p", tag("b", missing.purpose[0].upper() + missing.purpose[1:]), aria_live="polite"
            ),
            faces,
            buttons=(
                button("Take back", take_back, disabled=not attempt.given),
                button("Let the app do these", by_app) if only_stays else None,
                enter,
            ),
            action=enter_face,
        )


def enter_face(session: Session, tapped: str) -> Attempt | None:
    if not isinstance(sheet := session.sheet, RealDice):
        return None
    text = (tapped or sheet.face).strip()
    if not text.isdecimal() or len(text) > len("1000000"):
        raise RollError("Type the number that the die shows.")
    return replace(sheet.attempt, given=(*sheet.attempt.given, int(text)))


def take_back(session: Session, _: str) -> Attempt | None:
    if not isinstance(sheet := session.sheet, RealDice):
        return None
    return replace(sheet.attempt, given=sheet.attempt.given[:-1])


def by_app(session: Session, _: str) -> Attempt | None:
    """Luck on real dice: the first roll stays, and the app makes the other two."""
    sheet = session.sheet
    return replace(sheet.attempt, entered=False) if isinstance(sheet, RealDice) else None
