"""Takes the faces of real dice, one by one, for the app to apply the rule."""

from ...dice import Faces, MissingFaceError, RollError, replace
from ..core import Attempt, Content, Html, Session, Sheet, tag, user_text
from ..ui.controls import field, text_box
from ..ui.layout import sheet_frame
from ..ui.widgets import button, dotted_list, hint, submit_button

_MOST_BUTTONS = 20
_FATE_FACES = ("−", "0", "+")


def _has_its_total(attempt: Attempt) -> bool:
    try:
        attempt.roll.roll(Faces(attempt.known_faces))
    except MissingFaceError:
        return False
    return True


class RealDiceSheet(Sheet):
    attempt: Attempt
    about: str
    """This describes the roll, or is "" where its numbers are hidden."""
    missing: MissingFaceError
    face: str = ""

    def view(self, session: Session) -> Html:
        attempt, missing = self.attempt, self.missing
        if missing.sides > _MOST_BUTTONS:
            box = text_box("sheet.face", self.face, inputmode="numeric")
            faces, enter = field(f"Its face, 1 to {missing.sides:,}", box), submit_button("Enter")
        else:
            labels = _FATE_FACES if missing.fate else map(str, range(1, missing.sides + 1))
            numbered = enumerate(labels, 1)
            buttons = [button(face, self.enter_face, n, data_repeats=True) for n, face in numbered]
            faces, enter = tag("div.faces", buttons, data_keys=True), None
        so_far = " ".join(str(face) for face in attempt.known_faces if face is not None)
        context = attempt.context
        sides = filter(None, map(session.campaign.character, (context.who_id, context.against_id)))
        only_stays = attempt.stays and not attempt.given
        is_in_a_row = attempt.context.table and _has_its_total(attempt)
        purpose = missing.purpose if self.about or missing.row.isalpha() else missing.die
        due: Content = purpose[0].upper() + purpose[1:]
        if missing.part < len(attempt.context.group):
            due = (user_text(attempt.context.group[missing.part].who), ", ", missing.die)
        about = user_text(context.name) if context.table else self.about
        contents = (
            tag("p", "Rolled at the table? Give each die's face, and the app applies the rules."),
            hint(dotted_list([*(user_text(one.name) for one in sides), about])),
            (
                hint(f"So far: {so_far or 'none'}"),
                tag("p", tag("b", due), aria_live="polite"),
                faces,
            ),
        )
        back = button("Take back", self.take_back, disabled=not attempt.given, data_repeats=True)
        buttons = [back]
        buttons += [button("Let the app do these", self.let_app_roll)] if only_stays else []
        buttons += [button("Let the app do the rest", self.let_app_finish)] if is_in_a_row else []
        return sheet_frame("Real dice", contents, buttons=(buttons, enter), action=self.enter_face)

    def unsaved(self) -> bool:
        return bool(self.attempt.given)

    def let_app_roll(self, session: Session, _: str) -> Attempt:
        """With Luck on real dice, keep the first roll and let the app make the other two."""
        return replace(self.attempt, entered=False)

    def let_app_finish(self, session: Session, _: str) -> Attempt:
        return replace(self.attempt, app_finishes=True)

    def enter_face(self, session: Session, tapped: str) -> Attempt | None:
        text = (tapped or self.face).strip()
        if not text.isdecimal() or len(text) > len("1000000"):
            raise RollError("Type the number that the die shows.")
        return replace(self.attempt, given=(*self.attempt.given, int(text)))

    def take_back(self, session: Session, _: str) -> Attempt | None:
        return replace(self.attempt, given=self.attempt.given[:-1])
