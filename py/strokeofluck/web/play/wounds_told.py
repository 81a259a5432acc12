"""Words what the roll on the card has done to counters."""

from ...dice.frozen import Frozen
from ...history.entries import CounterChange
from ...history.players_view import seen_change
from ..core.markup import Content, tag, user_text
from ..core.session import Session
from ..damage.apply import wounds_from


class WoundTold(Frozen):
    change: CounterChange
    is_on_a_foe: bool


def wounds_told(session: Session, roll: str) -> tuple[WoundTold, ...]:
    campaign, found = session.campaign, []
    for change in wounds_from(session, roll):
        one = campaign.character(change.who_id)
        found.append(WoundTold(seen_change(change, campaign), bool(one and one.foe)))
    return tuple(found)


def tone_of_wounds(wounds: tuple[WoundTold, ...]) -> str:
    good = {(each.change.value > 0) == each.is_on_a_foe for each in wounds if each.change.value}
    return "" if len(good) != 1 else "good" if good.pop() else "bad"


def wound_in_words(told: WoundTold, *, is_one: bool, is_said: bool) -> Content:
    """One victim has the sum first. With `is_said`, the verdict has already said how much."""
    change = told.change
    who, counter = user_text(change.who), user_text(change.name)

    def of_the_counter(*content: Content) -> Content:
        """The large view leaves out what would give away a foe's counter."""
        shown = tag("span.private", content) if told.is_on_a_foe else content
        return shown if change.name else None

    has_a_sum = change.reason not in ("", f"{change.amount} damage")
    working = of_the_counter(f"{change.reason}. ") if has_a_sum else None
    if is_said and change.fells:
        return working, tag(
            "span.victim", tag("b", who, " falls"), of_the_counter(": ", counter), "."
        )
    if is_said:
        return working, of_the_counter(tag("span.victim", tag("b", who), ": ", counter, "."))
    took = tag("b", who, f" {change.verdict.lower()}", " and falls" * change.fells)
    left = of_the_counter(", ", counter)
    return (working, took, left, ".") if is_one else tag("span.victim", took, left, ". ")
