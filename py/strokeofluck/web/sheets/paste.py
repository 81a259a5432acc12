"""The sheet that takes a pasted backup or link."""

from urllib.parse import unquote

from ...exchange.backup import read_backup
from ...exchange.link import ROLL, SHARE
from ...table.limits import TableError
from ..controls import field, text_area
from ..markup import Html
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import submit
from .importing import offer_import
from .offer import open_link


class Paste(Sheet):
    text: str = ""

    def view(self, session: Session) -> Html:
        box = text_area("sheet.text", self.text, rows=5)
        label = "A backup's text, or a link"
        return frame("Paste", field(label, box), buttons=submit("Open"), action=open_pasted)

    def unsaved(self) -> bool:
        return bool(self.text.strip())


def open_pasted(session: Session, _: str) -> None:
    if not isinstance(session.sheet, Paste):
        return
    text = session.sheet.text.strip()
    before_any_brace = unquote(text.partition("{")[0][:2_000])
    if SHARE in before_any_brace or ROLL in before_any_brace:
        open_link(session, text, "push")
    elif text.startswith("http") and "{" not in text:
        raise TableError("This link holds nothing to open. It may have been cut short.")
    else:
        offer_import(session, read_backup(text.encode()))
