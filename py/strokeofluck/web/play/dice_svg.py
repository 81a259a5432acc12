from functools import lru_cache

from ...dice.roll import Die, Row
from ...words.numbers import number
from ...words.verdict import face_text, row_text
from ..core.markup import Html, tag
from ..ui.short_name import short_name

_SQUARE = "M9 5h22a4 4 0 0 1 4 4v22a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4Z"
_ROUND = "M20 3a17 17 0 1 0 .01 0Z"
# Each outline, and the height of its middle.
_SHAPES = {
    4: ("M20 3 38.5 35.5h-37Z", 25),
    6: (_SQUARE, 20),
    8: ("M20 2 37 20 20 38 3 20Z", 20),
    10: ("M20 2 37 17v8L20 38 3 25v-8Z", 21),
    12: ("M20 3 38 16l-7 21H9L2 16Z", 22),
    20: ("M20 2 36 11v18l-16 9-16-9V11Z", 20),
}
MOST_DRAWN = 240
_MOST_IN_A_LINE = 9


@lru_cache(maxsize=128)
def die_svg(die: Die) -> str:
    outline, middle = (_SQUARE, 20) if die.fate else _SHAPES.get(die.sides, (_ROUND, 20))
    text = face_text(die)
    size = min(19, 48 // len(text) - 2 * (len(text) == 2) - 4 * (die.sides == 8))
    kind = "spare" if not die.counted else "bonus" if die.bonus else "counted"
    return (
        f'<svg class="die {kind}" viewBox="0 0 40 40">'
        f'<path d="{outline}"/>'
        f'<text x="20" y="{middle + size * 0.35:.1f}" font-size="{size}">{text}</text></svg>'
    )


def _dice_row(row: Row, most: int, *, among_tries: bool) -> Html:
    dice = Html("".join(map(die_svg, row.dice[:most]))) or tag("b", number(row.total))
    more = len(row.dice) - most
    name = f"{row.name}: {row.total}" if among_tries else row.name
    return tag(
        "div",
        tag("small", short_name(name)),
        tag(
            "div",
            dice,
            tag("small", "known result") if row.given else None,
            f" and {more:,} more, listed in History" if more > 0 else None,
        ),
        class_="hand best" if among_tries and row.counted else "hand",
        role="img",
        aria_label=name if more > 0 else row_text(row),
    )


def _layout(counts: list[int]) -> str:
    """Dice in one or two lines grow to fill the card. More keep a small size, and wrap."""
    if sum(counts) <= _MOST_IN_A_LINE:
        return "one-line"
    return "two-lines" if len(counts) == 2 and max(counts) <= _MOST_IN_A_LINE else "wrapped"


def dice_rows(rows: tuple[Row, ...], bonus: str = "") -> Html:
    among_tries = not all(row.counted for row in rows)
    counts = [len(row.dice) or 2 for row in rows]  # a known result takes about that room
    most = MOST_DRAWN if sum(counts) <= MOST_DRAWN else max(1, MOST_DRAWN // len(rows))
    each = [_dice_row(row, most, among_tries=among_tries) for row in rows]
    return tag(
        "div",
        each,
        tag("b", bonus) if bonus else None,
        class_=f"hands {_layout(counts)}",
    )
