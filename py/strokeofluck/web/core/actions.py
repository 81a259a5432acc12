"""Names what a control does. Markup is given the function itself, so it cannot be misspelt."""

from collections.abc import Callable
from importlib import import_module
from typing import cast

from .attempt import Attempt
from .session import Session, Sheet

Work = Callable[[Session, str], Attempt | None]
"""A module's function or a sheet's method takes the `data-arg`, and returns any roll to make."""

Action = Work | type[Sheet]
"""A sheet is opened, with any `data-arg` as its first field."""
PACKAGE = "strokeofluck.web."


def action_name(action: Action) -> str:
    joint = ":" if "." in action.__qualname__ else "."
    return action.__module__.removeprefix(PACKAGE) + joint + action.__qualname__


def action_named(name: str, sheet: Sheet | None) -> Work:
    """Find an action. One of a sheet does nothing unless that sheet is still the open one."""
    module, _, function = name.rpartition(".")
    module, _, owner = module.partition(":")
    found = getattr(import_module(PACKAGE + module), owner or function)
    if owner:
        return getattr(sheet, function) if isinstance(sheet, found) else lambda *_: None
    if isinstance(found, type):
        return lambda session, arg: session.open(found(arg) if arg else found())
    return cast("Work", found)
