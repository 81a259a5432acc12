"""The sheet that takes a pasted backup or link."""

from ...exchange.backup import read_backup
from ...exchange.link import ROLL, SHARE, unquoted
from ...table.limits import TableError
from ..controls import field
from ..markup import Html, tag
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import submit
from .importing import offer_import
from .offer import open_link


class Paste(Sheet):
    text: str = ""

    def view(self, session: Session) -> Html:
        more = {"name": "sheet.text", "spellcheck": "false"}
        box = tag(
            "textarea", "\n", self.text, rows=5, autofocus=True, **more
        )  # HTML drops a first \n
        label = "A backup's text, or a link"
        return frame("Paste", field(label, box), buttons=submit("Open"), action=open_pasted)

    def unsaved(self) -> bool:
        return bool(self.text.strip())


def open_pasted(session: Session, _: str) -> None:
    if not isinstance(session.sheet, Paste):
        return
    text = session.sheet.text.strip()
    before_any_brace = unquoted(text.partition("{")[0][:2_000])
    if SHARE in before_any_brace or ROLL in before_any_brace:
        open_link(session, text, "push")
    elif text.startswith("http") and "{" not in text:
        raise TableError("This link holds nothing to open. It may have been cut short.")
    else:
        offer_import(session, read_backup(text.encode()))
