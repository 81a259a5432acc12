"""Opens the sheet for wounds and healing, which a launch does not need and so does not import."""

from ..core.session import Session


def show_wounds(session: Session, id: str) -> None:
    from .wound_sheet import open_for_roll

    open_for_roll(session, id)


def show_healing(session: Session, _: str) -> None:
    from .wound_sheet import WoundSheet

    session.open(WoundSheet())
