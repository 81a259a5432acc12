"""Holds the page's state and the markup that every feature builds on."""

from .actions import PACKAGE, Action, Work, action_name, action_named
from .attempt import Attempt, rolled_again
from .markup import Attribute, Content, Html, joined, memoize_last, tag, user_text, verbatim
from .session import PAGE_LENGTH, Notice, Session, Sheet, SheetOverAnother
from .state import Choice, LatestResult, Place, Play, Role, Scene

__all__ = [
    "PACKAGE",
    "PAGE_LENGTH",
    "Action",
    "Attempt",
    "Attribute",
    "Choice",
    "Content",
    "Html",
    "LatestResult",
    "Notice",
    "Place",
    "Play",
    "Role",
    "Scene",
    "Session",
    "Sheet",
    "SheetOverAnother",
    "Work",
    "action_name",
    "action_named",
    "joined",
    "memoize_last",
    "rolled_again",
    "tag",
    "user_text",
    "verbatim",
]
