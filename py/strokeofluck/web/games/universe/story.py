"""Shows the latest questions, answers and notes: a few above the tray, and more on a sheet."""

from ....campaign.limits import LONGEST_NAME
from ....history.entries import Draw, Entry, Note
from ....history.replay import replay
from ....storage.history import History
from ....words.verdict import tone
from ...core import Content, Html, Session, Sheet, memoize_last, tag, user_text
from ...entries.notes import answers_and_notes, note_text, show_note
from ...ui.dates import time_of_day
from ...ui.layout import list_item, paged_list, sheet_frame
from ...ui.widgets import dotted_list, empty_message, icon_button, sheet_button

_ABOVE_THE_TRAY = 3
_ON_THE_SHEET = 8
_LOOKED_THROUGH_AT_EACH_ROLL = 12
_LOOKED_THROUGH = 100


@memoize_last
def story(history: History, _version: int, on_the_card: list[str]) -> Content:
    lines = []
    for each in reversed(answers_and_notes(history, _LOOKED_THROUGH_AT_EACH_ROLL)):
        if each.id not in on_the_card and not isinstance(each, Note):
            lines.append(("".join(each.heading[-1:]) or "Asked", each.said[0]))
        lines += [("Note", each.note)] * bool(each.note and each.id not in on_the_card)
    shown = [
        tag("span", tag("span", user_text(asked)), " ", tag("b", user_text(said[:200])), " ")
        for asked, said in lines[-_ABOVE_THE_TRAY:]
    ]
    return shown and sheet_button((tag("span.unseen", "Last answers: "), shown), AnswersSheet)


class AnswersSheet(Sheet):
    def view(self, session: Session) -> Html:
        latest = answers_and_notes(session.storage.history, _LOOKED_THROUGH)[:_ON_THE_SHEET]
        items = list(map(_item, latest))
        nothing = "No answers lately. Say what someone is hoping for, then Roll."
        return sheet_frame("Last answers", paged_list(items) if items else empty_message(nothing))


def _item(entry: Entry) -> Html:
    rolled = replay(entry)
    colour = tone(rolled.outcome) if rolled and not isinstance(entry, Draw) else ""
    first, second = entry.said
    about = (
        tag("span", dotted_list(map(user_text, entry.heading))),
        tag("b", user_text(first), class_=f"said {colour}"),
        tag("small", dotted_list([second, getattr(entry, "beside", ""), time_of_day(entry.time)])),
        tag("div.brief", note_text(entry)),
    )
    label = f"Note on {''.join(entry.heading[-1:]) or first}"[:LONGEST_NAME]
    return list_item(tag("div.about", about), icon_button("edit", label, show_note, entry.id))
