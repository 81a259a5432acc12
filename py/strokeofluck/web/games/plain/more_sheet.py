"""Draws what the keypad has no room for. Each button holds the whole line that it would make."""

from collections.abc import Callable, Mapping
from functools import partial

from ....dice import Plain, Repeated, Roll, RollError, replace
from ....dice.plain.expression import (
    Expression,
    Negative,
    Parenthesized,
    Quotient,
    Sum,
    at_advantage,
    terms,
    with_terms,
)
from ....dice.plain.operations import Condition, CountDice, Explode, Keep, Operation
from ....dice.plain.term import Term
from ....games.lines import parse_or_none
from ...core import Content, Html, Session, Sheet, tag
from ...scene.place_sheet import PlaceSheet
from ...ui.layout import sheet_frame, strip
from ...ui.widgets import button, empty_message, hint
from .own_rolls import DiceSetup, show_keypad, take_line

_KEYS = 6


class MoreSheet(Sheet):
    def view(self, session: Session) -> Html:
        if not (whole := parse_or_none(session.setup_of(DiceSetup).line)):
            said = "Tap some dice first. Then keep, explode, count, halve or repeat them."
            return sheet_frame("More", empty_message(said))
        rolls = whole.rolls if isinstance(whole, Repeated) else (whole,)
        times, roll = len(rolls), rolls[0]
        repeats = {str(n): _line(roll, n) for n in range(1, _KEYS + 1) if n != times}
        changes = _changes(roll, times) if isinstance(roll, Plain) else None
        repeating = _row("Roll it this many times", repeats)
        return sheet_frame("More", hint(tag("code", str(whole))), changes, repeating)


def _line(roll: Roll, times: int) -> str:
    return str((parse_or_none(f"{times} rolls of {roll}") if times > 1 else roll) or "")


def _row(title: str, lines: Mapping[str, str | None]) -> Content:
    keys = [button(label, take_line, line) for label, line in lines.items() if line]
    return strip(title, tag("b", title), tag("div.pools", keys)) if keys else None


def _changes(roll: Plain, times: int) -> Content:
    def made(change: Callable[[], Expression | None]) -> str | None:
        try:
            expression = change()
            return _line(replace(roll, expression=expression), times) if expression else None
        except RollError:
            return None

    def doing(operation: Operation) -> str | None:
        return made(lambda: _on_the_last_dice(roll.expression, operation))

    last, whole = terms(roll.expression)[-1], roll.expression
    fewer = range(1, min(last.kept, _KEYS + 1)) if isinstance(last, Term) else ()
    faces = last.faces if isinstance(last, Term) and last.count > 1 and not last.fate else ()
    counts = {str(n): doing(CountDice(Condition(">=", n))) for n in faces[1:][-_KEYS:]}
    halved = Parenthesized(whole) if isinstance(whole, Sum | Negative) else whole
    # The keypad gives a target its number.
    bare = _line(replace(roll, target=None, comment=""), times)
    ways = {"Advantage": False, "Disadvantage": True}
    edges = {name: made(partial(at_advantage, whole, lower=lower)) for name, lower in ways.items()}
    others = {"Explode": doing(Explode(compound=False)), "Halve": made(lambda: Quotient(halved, 2))}
    others["Halve, up"] = made(lambda: Quotient(halved, 2, rounds_up=True))
    targets = {f"At {side}": bare and f"{bare} at {side} " for side in ("least", "most")}
    return (
        _row("Two d20s for one", edges),
        _row("Keep the highest", {str(n): doing(Keep("kh", n)) for n in fewer}),
        _row("Keep the lowest", {str(n): doing(Keep("kl", n)) for n in fewer}),
        _row("Count the dice that show at least", counts),
        _row("Change the roll", others),
        _row("A target, then its number", targets),
    )


def _on_the_last_dice(expression: Expression, operation: Operation) -> Expression | None:
    *others, last = terms(expression)
    if not isinstance(last, Term):
        return None
    counting = [each for each in last.operations if isinstance(each, CountDice)]  # it comes last
    term = replace(last, operations=last.operations[: -1 if counting else None]).then(operation)
    for each in () if isinstance(operation, CountDice) else counting:
        term = term.then(each)
    changed = iter([*others, term])
    return with_terms(expression, lambda _: next(changed))


class RollsSheet(PlaceSheet):
    def below(self, session: Session) -> Content:
        return button("Keypad", show_keypad, "on") if session.play.fight else None
