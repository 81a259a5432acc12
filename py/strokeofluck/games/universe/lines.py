from ...notation.reader import Reader
from ...notation.terms import VERSUS, parse_sign
from .rolls import LUCK_TRIES, Check, Destiny, LuckRoll, Reaction, SkillContest, UniverseRoll

_EXAMPLES = {
    "reaction": "reaction +1 best of 3",
    "luck": "luck +1 extremes best of 3, or luck serendipity",
    "check": "check 12+3 best of 3, or check 13 vs check 10",
    "destiny": "destiny, alone",
}


def parse(reader: Reader) -> UniverseRoll | None:
    word = reader.take(*_EXAMPLES)
    if not word:
        return None
    start = reader.at
    roll: UniverseRoll = Destiny()
    if word == "reaction":
        roll = reader.build_at(start, Reaction, _bonus(reader) or 0, _best_of(reader))
    elif word == "luck":
        roll = _luck(reader)
    elif word == "check":
        roll = _check(reader)
        if reader.take(*VERSUS):
            roll = SkillContest(roll, _opposing_check(reader))
    if not reader.done:
        raise reader.error(f"This does not fit here. The whole form is: {_EXAMPLES[word]}.")
    return roll


def _check(reader: Reader) -> Check:
    start, base = reader.at, reader.need_number("check 12")
    modifiers = tuple(filter(None, iter(lambda: _bonus(reader), None)))
    return reader.build_at(start, Check, base, modifiers, _best_of(reader))


def _opposing_check(reader: Reader) -> Check:
    if reader.take("check"):
        return _check(reader)
    cause = "In a contest of skill each side makes a check, as in check 13 vs check 10."
    raise reader.error(cause, None, reader.rewritten(reader.at, reader.at, "check "))


def _luck(reader: Reader) -> LuckRoll:
    start = reader.at
    bonus, rule, with_luck, serendipity = None, "", False, False
    before = -1
    while before != reader.at:
        before = reader.at
        bonus = _bonus(reader) if bonus is None else bonus
        rule = rule or reader.take("extremes", "margins")
        with_luck = with_luck or _best_of(reader)
        serendipity = serendipity or bool(reader.take("serendipity"))
    extremes = rule == "extremes" if rule else None
    return reader.build_at(start, LuckRoll, bonus or 0, extremes, with_luck, serendipity)


def _bonus(reader: Reader) -> int | None:
    sign = parse_sign(reader)
    return sign * reader.need_number("+1") if sign else None


def _best_of(reader: Reader) -> bool:
    start = reader.at
    if not reader.take("best"):
        return False
    if not reader.take("of") or reader.number() != LUCK_TRIES:
        raise reader.error(f"Luck is always written best of {LUCK_TRIES}.", start)
    return True
