"""Shows the last few questions, answers and notes above the tray, for someone who plays alone."""

from ....history.entries import Note
from ....storage.history import History
from ...core.markup import Content, memoize_last, tag, user_text
from ...core.session import Session
from ...entries.notes import answers_and_notes
from ...ui.widgets import sheet_button

_SHOWN = 3
_LOOKED_THROUGH = 12


@memoize_last
def story(history: History, _version: int, on_the_card: list[str]) -> Content:
    lines = []
    for each in reversed(answers_and_notes(history, _LOOKED_THROUGH)):
        if each.id not in on_the_card and not isinstance(each, Note):
            lines.append(("".join(each.heading[-1:]) or "Asked", each.said[0]))
        lines += [("Note", each.note)] * bool(each.note and each.id not in on_the_card)
    shown = [
        tag("span", tag("span", user_text(asked)), " ", tag("b", user_text(said[:200])), " ")
        for asked, said in lines[-_SHOWN:]
    ]
    return (
        sheet_button((tag("span.unseen", "Last answers: "), shown), show_answers) if shown else None
    )


def show_answers(session: Session, _: str) -> None:
    from .answers_sheet import AnswersSheet  # not needed at launch

    session.open(AnswersSheet())
