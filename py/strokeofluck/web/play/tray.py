"""Draws the dice in the tray, for one roll or for several. Their shapes are in index.html."""

from functools import lru_cache
from itertools import accumulate

from ...dice import Die, Repeated, Row, replace
from ...games import label
from ...games.house_rules import without_house_rules
from ...history.players_view import SeenRoll
from ...history.replay import sides_of
from ...words.numbers import number
from ...words.verdict import face_text, row_text, tone
from ..core import Content, Html, tag, user_text
from ..ui.short_name import short_name

MOST_DRAWN = 240
_MOST_IN_A_LINE = 7
_MOST_STACKED = (6, 10)
"""So many lines, of so many dice, still share the tray's height."""
_MOST_TUMBLING = 30
MOST_BEATS = 5
"""Bonus dice land one by one, and any past so many land together."""
# Each shape, the baseline of its number, and the room that there is for that.
_SHAPES = {
    4: (76, 46),
    6: (63, 66),
    8: (66, 52),
    10: (58, 48),
    12: (64, 54),
    20: (64, 46),
    100: (61, 64),
}
_PIPS = ("4", "08", "048", "0268", "02468", "023568")
# So few grow to fill the card. More keep a small size, and scroll.
_FEW_LINES = 6
_FEW_DICE = 9


@lru_cache(maxsize=256)
def die_svg(die: Die, opposes: bool = False, beat: int = 0) -> str:
    shape = 6 if die.fate else die.sides if die.sides in _SHAPES else 100
    text, (baseline, room) = face_text(die), _SHAPES[shape]
    size = min(room * 0.9, room * 1.5 / len(text))
    height = baseline - (room * 0.9 - size) / 3
    face = f'<text x="48" y="{height:.0f}" font-size="{size:.0f}">{text}</text>'
    if die.sides == len(_PIPS) >= die.value > 0 and not die.fate:
        places = (divmod(int(at), 3) for at in _PIPS[die.value - 1])
        pips = (f"M{27 + across * 21} {26 + down * 21}h0" for down, across in places)
        face = f'<path class="pips" d="{"".join(pips)}"/>'
    kind = "spare" if not die.counted else "bonus" if die.bonus else "red" if opposes else "ivory"
    svg = f'<svg viewBox="0 0 100 100"><use href="#d{shape}"/>{face}</svg>'
    return f'<i class="die {kind}{f" beat-{beat}" * bool(beat)}">{svg}</i>'


def dice_of(row: Row, most: int) -> Html:
    beats = accumulate(die.bonus for die in row.dice)
    shown = zip(row.dice[:most], beats, strict=False)
    dice = [die_svg(die, row.opposes, min(beat, MOST_BEATS) * die.bonus) for die, beat in shown]
    return Html("".join(dice))


def _hand(row: Row, most: int, *, is_named: bool, has_a_total: bool) -> Html:
    more = len(row.dice) - most
    has_a_bonus = any(die.bonus for die in row.dice)
    name = is_named and tag("small", user_text(row.name))
    given = row.given and tag("small", "rolled at the table")
    rest = more > 0 and tag("small", f" and {more:,} more, listed in History")
    dice = tag("div", dice_of(row, most), given, rest)
    total = tag("b.gold" if has_a_bonus else "b", number(row.total))
    has_a_total = has_a_total or not row.dice
    element = "div.hand" if row.counted else "div.hand.unused"
    label = row.name if more > 0 else row_text(row)
    return tag(element, name, dice, has_a_total and total, role="img", aria_label=label)


def dice_rows(rows: tuple[Row, ...], id: str, bonus: str = "") -> Html:
    """The sides of a contest and Luck's tries have a line each, with its total."""
    counts, has_tries = [len(row.dice) for row in rows], not all(row.counted for row in rows)
    are_compared = has_tries or any(row.opposes for row in rows)
    layout, across = "wrapped", sum(counts)
    if are_compared and len(rows) <= _MOST_STACKED[0] and max(counts) <= _MOST_STACKED[1]:
        layout, across = "stacked", max(counts) + 1
    elif across <= _MOST_IN_A_LINE:
        layout, across = "one-line", across + bool(bonus)
    most = MOST_DRAWN if sum(counts) <= MOST_DRAWN else max(1, MOST_DRAWN // len(rows))
    is_named = layout == "wrapped" and len(rows) > 1
    hands = [_hand(x, most, is_named=is_named, has_a_total=are_compared) for x in rows]
    element = f"div.hands.{layout}{'.heap' * (sum(counts) > _MOST_TUMBLING)}"
    width = None if layout == "wrapped" else across
    return tag(element, hands, bonus and tag("b", bonus), data_across=width, id=f"dice-{id}")


def group_result(rolled: SeenRoll) -> Html:
    entry, outcome = rolled.entry, rolled.outcome
    is_contest = outcome.opposing is not None
    owns = [(*own, *theirs) for own, theirs in sides_of(outcome)]
    names = [member.who for member in entry.context.group] or [
        rows[0].name if is_contest else label(without_house_rules(part))
        for part, rows in zip(rolled.roll.parts() if rolled.roll else (), owns, strict=False)
    ]
    if isinstance(rolled.roll, Repeated) or not names:  # the caption has the line that they share
        names = [f"{n}." for n in range(1, len(owns) + 1)]
    most = max(1, MOST_DRAWN // len(names))
    verdicts, lines = rolled.words.parts, []
    for name, rows, part, words in zip(names, owns, outcome.rolls, verdicts, strict=True):
        score = number(part.value) if is_contest else words.score
        if score and part.margin is not None and part.opposing is None and not part.critical:
            score = f"by {abs(part.margin)}"
        colour = tone(part, by_a_foe=entry.context.by_a_foe)
        natural = (" ", tag("mark", words.banner)) if words.natural else None
        verdict: Content = tag("b", words.headline, class_=f"said {colour}"), " ", score, natural
        shown = user_text(name)
        if entry.context.group or is_contest:
            shown = short_name(name, names, is_narrow=True, is_a_kind=entry.context.by_a_foe)
        lines.append(_line(shown, verdict, rows, most))
    if is_contest:
        shared = replace(outcome.rows[-1], opposes=True)
        role = tag("small", "opposes" if entry.context.against else "result")
        verdict = role, " ", number(shared.total)
        shown = short_name(entry.context.against or shared.name, names, is_narrow=True)
        lines.append(_line(shown, verdict, (shared,), most))
    longest = max(sum(len(row.dice) for row in rows) for rows in (*owns, outcome.rows[-1:]))
    are_few = len(lines) <= _FEW_LINES and longest <= _FEW_DICE
    return tag("ul", lines, class_="each few" if are_few else "each", id=f"dice-{entry.id}")


def _line(name: Html, verdict: Content, rows: tuple[Row, ...], most: int) -> Html:
    unshown = sum(len(row.dice) for row in rows) - most
    more = f" and {unshown:,} more" if unshown > 0 else None
    marks = [at > 0 and row.opposes and tag("small", "vs") for at, row in enumerate(rows)]
    shapes = zip(marks, (dice_of(row, most) for row in rows), strict=True)
    about = "Dice, listed in History" if more else "; ".join(map(row_text, rows))
    dice = tag("span", shapes, more, role="img", aria_label=about)
    return tag("li", tag("span", name), tag("span", verdict), dice)
