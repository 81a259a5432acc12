"""Says how much Luck and Serendipity a character has left, and when their Luck is back."""

from ...dice import replace
from ...games.universe.rolls import LUCK_WAIT_MINUTES
from ...games.universe.words import LUCK_NAMES
from .character import Character

MINUTE = 60_000
LUCK_LEVELS = {"": "None", **LUCK_NAMES}


def luck_wait(character: Character, now: int) -> int:
    """Return the minutes until its Luck is back, rounded up: never more than its full wait."""
    if not character.luck or character.luck_spent is None:
        return 0
    return max(0, LUCK_WAIT_MINUTES[character.luck] - max(0, now - character.luck_spent) // MINUTE)


def describe_luck(character: Character, now: int) -> str:
    if not character.luck:
        return ""
    minutes = luck_wait(character, now)
    return f"Luck in {minutes} min" if minutes else "Luck ready"


def last_clock_change(characters: tuple[Character, ...], now: int) -> int:
    """Return the earliest time at which every clock read the same whole minutes as it does now."""
    spent = [one.luck_spent for one in characters if one.luck_spent is not None]
    return max((now - (now - time) % MINUTE for time in spent), default=0)


def serendipity_left(character: Character) -> int:
    return max(0, character.serendipity - character.serendipity_used)


def with_correct_clock(character: Character, now: int) -> Character:
    if character.luck_spent is None:
        return character
    spent = min(character.luck_spent, now) if luck_wait(character, now) else None
    return character if spent == character.luck_spent else replace(character, luck_spent=spent)


def gifts_of(one: Character) -> list[str]:
    luck = [LUCK_LEVELS[one.luck]] if one.luck else []
    return luck + [f"Serendipity {one.serendipity}"] * bool(one.serendipity)
