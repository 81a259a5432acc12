"""Spends Luck and Serendipity, and times their return."""

from collections.abc import Callable

from ..dice.frozen import replace
from ..games.universe.rolls import LUCK_WAIT_MINUTES
from ..games.universe.words import LUCK_NAMES
from .characters import Character
from .edits import Edit, change_characters

MINUTE = 60_000
LUCK_LEVELS = {"": "None", **LUCK_NAMES}


def luck_wait(character: Character, now: int) -> int:
    """Return milliseconds until its Luck is back: never more than its full wait."""
    if not character.luck or character.luck_spent is None:
        return 0
    return max(0, LUCK_WAIT_MINUTES[character.luck] * MINUTE - max(0, now - character.luck_spent))


def describe_luck(character: Character, now: int) -> str:
    if not character.luck:
        return ""
    minutes = -(-luck_wait(character, now) // MINUTE)
    return f"Luck: {minutes} min" if minutes else "Luck ready"


def last_clock_change(characters: tuple[Character, ...], now: int) -> int:
    """Return the earliest time at which every clock read the same whole minutes as it does now."""
    spent = [one.luck_spent for one in characters if one.luck_spent is not None]
    return max((now - (now - time) % MINUTE for time in spent), default=0)


def serendipity_left(character: Character) -> int:
    return max(0, character.serendipity - character.serendipity_used)


def describe_serendipity(character: Character) -> str:
    return f"Serendipity {serendipity_left(character)}" if character.serendipity else ""


def spend_luck(id: str, now: int | None) -> Edit:
    """Start the wait, or with None end it."""
    return change_characters(lambda one: replace(one, luck_spent=now), only=id)


def spend_serendipity(id: str, uses: int = 1) -> Edit:
    def spend(one: Character) -> Character:
        left = min(one.serendipity, max(0, serendipity_left(one) - uses))
        return replace(one, serendipity_used=one.serendipity - left)

    return change_characters(spend, only=id)


def refund_luck(id: str, spent_at: int, before: int | None) -> Edit:
    """Put back the wait that a spend replaced, unless the clock was restored or spent since."""

    def refund(one: Character) -> Character:
        stands = one.luck_spent is not None and one.luck_spent <= spent_at
        return replace(one, luck_spent=before) if stands else one

    return change_characters(refund, only=id)


def refund_serendipity(id: str, used_before: int) -> Edit:
    """A use that the GM has restored already, or that was overruled, is not given back again."""

    def refund(one: Character) -> Character:
        used = min(one.serendipity_used, one.serendipity)
        return replace(one, serendipity_used=used - 1) if used > used_before else one

    return change_characters(refund, only=id)


def start_night(now: int) -> Edit:
    restore = change_characters(lambda one: replace(one, serendipity_used=0))
    return lambda campaign: replace(restore(campaign), night=now)


def clocks_are_correct(characters: tuple[Character, ...], now: int) -> bool:
    return all(_with_correct_clock(one, now) is one for one in characters)


def correct_clocks(clock: Callable[[], int]) -> Edit:
    """Forget finished waits, and start any that began in the future from now.

    Both keep a clock that is set back from making anyone wait longer.
    """
    return change_characters(lambda one: _with_correct_clock(one, clock()))


def _with_correct_clock(character: Character, now: int) -> Character:
    if character.luck_spent is None:
        return character
    spent = min(character.luck_spent, now) if luck_wait(character, now) else None
    return character if spent == character.luck_spent else replace(character, luck_spent=spent)
