"""Reads what the page's script tells Python, and decides which taps made during launch count."""

import json
from typing import Literal

from ...campaign.limits import without_half_emoji
from ...dice import Frozen


class Event(Frozen):
    kind: Literal["tap", "change", "refused", "move", "back", "close", "enlarge", "ready"]
    """A move is to a screen afresh, and back is to one as it was left."""
    screen: str
    game: str
    name: str = ""
    """This is a tap's action, or the name of the control that changed."""
    value: str = ""
    """This is the action's argument, the control's value, or a link that waits to be opened."""
    first: bool = False
    """If true, this change is the first since the user entered the control."""
    early: bool = False
    blank: bool = False
    """Until Python was ready the page showed blank forms, for want of a saved picture."""


def read_event(text: str) -> Event:
    data = json.loads(text)
    return Event(**{**data, "value": without_half_emoji(data.get("value", ""))})


class EarlyTaps:
    """Impatient taps are done once, and all of them together make one roll at most."""

    def __init__(self) -> None:
        self._done: set[tuple[str, str]] = set()
        self.answered = False
        """One of them has rolled, or opened a sheet."""

    def admit(self, tap: Event) -> bool:
        is_new = (tap.name, tap.value) not in self._done
        self._done.add((tap.name, tap.value))
        return is_new and not self.answered
