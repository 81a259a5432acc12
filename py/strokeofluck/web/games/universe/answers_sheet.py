"""Lists the last few answers from the Universe and its tables, and the notes among them."""

from ....campaign.limits import LONGEST_NAME
from ....history.entries import Draw, Entry
from ....history.replay import replay
from ....words.verdict import tone
from ...core.markup import Html, tag, user_text
from ...core.session import Session, Sheet
from ...entries.notes import answers_and_notes, note_text, show_note
from ...ui.dates import time_of_day
from ...ui.paged_list import list_item, paged_list
from ...ui.sheet_frame import sheet_frame
from ...ui.widgets import dotted_list, empty_message, icon_button

_SHOWN = 8
_LOOKED_THROUGH = 100


class AnswersSheet(Sheet):
    def view(self, session: Session) -> Html:
        items = list(
            map(_item, answers_and_notes(session.storage.history, _LOOKED_THROUGH)[:_SHOWN])
        )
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
    return list_item(
        tag("div.about", about),
        icon_button(
            "edit",
            f"Note on {''.join(entry.heading[-1:]) or first}"[:LONGEST_NAME],
            show_note,
            entry.id,
        ),
    )
