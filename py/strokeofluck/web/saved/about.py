"""Asks a kind of saved thing how to show it, so that no shared sheet needs to name a kind."""

import collections
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, cast

from ...campaign.bringing_in import Landed
from ...campaign.campaign import kind_of
from ...campaign.records import SavedThing
from ...dice import Frozen
from ...exchange.link import Link
from ...games.house_rules import HouseRules
from ...words.numbers import in_a_list, plural
from ..core import Content, Html, tag, user_text
from ..games import describe_house_rules
from ..ui.widgets import hint

_MOST_NAMED = 6


class About(Frozen):
    """Each kind's folder in web/ has one of these as `ABOUT`, in about.py."""

    summary: Callable[[Any], Content]
    details: Callable[[Any], Content]
    """This shows all that a link to it would hold."""
    as_text: Callable[[Any], str] | None = None
    updated: Callable[[Any, Any], SavedThing] | None = None
    """This changes a saved one by a shared one of its name. With None, both are always kept."""
    updating_keeps: str = ""
    link_buttons: Callable[[Any], Content] | None = None
    heading: str = ""
    """Its text needs this heading, to be read as what it is."""


def about(record: SavedThing) -> About:
    return cast("About", import_module(f"strokeofluck.web.{kind_of(record).field}.about").ABOUT)


def describe_link(link: Link) -> Html:
    if isinstance(link.shared, HouseRules):
        return tag("div", tag("b", "House rules"), hint(describe_house_rules(link.shared)))
    held = link.shared, *link.needs
    things = [tag("section", tag("h3", user_text(x.name)), about(x).details(x)) for x in held]

    return tag("div.things", things)


def what_it_needs(needs: Sequence[SavedThing]) -> Content:
    return hint("It comes with what it needs: ", names_of(needs), ".") if needs else None


def word_for(link: Link) -> str:
    return "set of rules" if isinstance(link.shared, HouseRules) else kind_of(link.shared).link_key


def names_of(records: Iterable[SavedThing]) -> Html:
    return Html(in_a_list([user_text(each.name) for each in records]))


def thing_counts(records: Iterable[SavedThing]) -> list[str]:
    counts = collections.Counter(kind_of(each).noun for each in records)
    return [plural(count, noun) for noun, count in counts.items()]


def clashes(landed: Iterable[Landed]) -> Content:
    """Say what stands beside another of its name, and under which name."""
    moved = [each for each in landed if each.clash and each.came.name != each.record.name]
    names = [(user_text(x.came.name), user_text(x.record.name)) for x in moved[:_MOST_NAMED]]
    beside = " differs from yours, and is kept beside it as "
    said = [hint(old, beside, new, ".") for old, new in names]
    rest = len(moved) - len(said)
    return said, hint(f"So it is with {rest:,} more.") if rest else None
