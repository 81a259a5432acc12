"""Opens the sheets for wounds and counters, which a launch does not need or import."""

from ...campaign.characters.character import Character
from ..core import Content, Session, user_text
from ..ui.widgets import button


def show_wounds(session: Session, id: str) -> None:
    from .wound_sheet import open_for_roll

    open_for_roll(session, id)


def show_healing(session: Session, _: str) -> None:
    from .wound_sheet import WoundSheet

    session.open(WoundSheet())


def counters_button(one: Character | None, **more: str) -> Content:
    if not (one and one.counters):
        return None
    first = one.counters[0]
    label = (user_text(first.name), f" {first.reading}")
    said = f"Counters of {one.name}, {first.name} {first.reading}"
    return button(label, show_counters, one.id, aria_label=said, **more)


def show_counters(session: Session, id: str) -> None:
    from .counters_sheet import open_counters  # not needed at launch

    open_counters(session, id)
