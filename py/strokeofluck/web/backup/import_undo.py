from ...exchange.imports import ImportRecord, recent_imports, undo_import
from ...words.numbers import plural
from ..core.markup import Content, tag, user_text
from ..core.session import Session
from ..ui.dates import day_and_time
from ..ui.paged_list import list_item, paged_list
from ..ui.widgets import button


def undoable_imports(session: Session) -> Content:
    items = []
    for record in recent_imports(session.storage):
        campaigns = (session.device.campaign(each.after.id) for each in record.arrivals)
        titles, when = (
            ", ".join(dict.fromkeys(each.title for each in campaigns if each)),
            day_and_time(record.time),
        )
        about = tag(
            "div", tag("b", user_text(titles)), tag("small", f"Imported {when}"), class_="about"
        )
        label = f"Undo import of {when} into {titles}"
        items.append(
            list_item(about, button("Undo import", undo_listed, record.id, aria_label=label))
        )
    return paged_list(items) if items else None


def undo_listed(session: Session, id: str) -> None:
    for record in recent_imports(session.storage):
        if record.id == id:
            take_back(session, record)


def take_back(session: Session, record: ImportRecord) -> None:
    async def undo() -> None:
        staying = await undo_import(session.storage, record)
        session.storage.open(session.campaign.id)
        kept = f" It leaves {plural(staying, 'thing')} that you have changed since." * bool(staying)
        session.say(f"The import is undone.{kept}")

    session.say("Undoing the import…")
    session.start(undo())
