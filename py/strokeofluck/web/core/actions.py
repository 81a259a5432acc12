"""What a control does. Markup is given the function itself, so a misspelt one cannot be written."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from .session import Session
from .state import Attempt

Action = Callable[[Session, str], Attempt | None]
"""A module's own function. It takes the control's `data-arg`, and returns any roll to make."""

_PACKAGE = "strokeofluck.web."


def action_name(action: Action) -> str:
    return f"{action.__module__.removeprefix(_PACKAGE)}.{action.__qualname__}"


def action_named(name: str) -> Action:
    module, _, function = name.rpartition(".")
    action: Action = getattr(import_module(_PACKAGE + module), function)
    return action
