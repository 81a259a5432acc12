from ..dice import Plain, RollError, Target, replace
from ..dice.plain.expression import (
    D20,
    Best,
    Expression,
    Labelled,
    Negative,
    Parenthesized,
    Product,
    Quotient,
    Sum,
    at_advantage,
    pieces,
    spell_expression,
    terms,
    with_sign,
    with_terms,
)
from ..dice.plain.term import Term
from . import two_readings
from .reader import Reader
from .stat_blocks import stat_block
from .terms import parse_damage_word, parse_sign, parse_term, refuse_digit_dice

MOST_DEPTH = 20
MOST_DIVISIONS = 50
_ADVANTAGE = ("advantage", "adv", "disadvantage", "dis")


def parse_plain(reader: Reader) -> Plain:
    start, parser = reader.at, Arithmetic(reader)
    two_readings.refuse_times_before(reader)
    expression = parser.sum(0)
    target = _target(reader)
    parser.note_advantage()
    comment = reader.text_until(None) if reader.sees("#") else ""
    if not reader.done:
        raise leftover(reader)
    return reader.build_at(start, Plain, parser.with_advantage(expression), comment or "", target)


def leftover(reader: Reader) -> RollError:
    from .advice import leftover_error  # only a refusal needs it

    return leftover_error(reader)


def _target(reader: Reader) -> Target | None:
    start = reader.at
    if reader.ahead(r"to\s*hit\s*\d"):
        reader.take("to")
        reader.take("hit")
        return Target(reader.need_number("1d20+5 to hit 15"), is_armor_class=True)
    side = reader.take("least", "most") if reader.take("at") else reader.word("dc", "ac")
    if not side:
        reader.at = start
        return None
    sign = -1 if reader.take("-") else 1
    return Target(sign * reader.need_number("1d20+5 at least 15"), is_low=side == "most")


class Arithmetic:
    def __init__(self, reader: Reader, *, is_damage: bool = False) -> None:
        self._reader = reader
        self._is_damage = is_damage
        self._divisions = 0
        self._advantage: list[tuple[int, bool]] = []

    def sum(self, depth: int) -> Expression:
        reader = self._reader
        start, parts = reader.at, list[Expression]()
        sign = -1 if reader.take("-") else 1
        while sign:
            block = stat_block(reader, lambda: self._within("(", ")", depth + 1)[0])
            if block is None or sign < 0 or reader.sees("*", "x", "/"):
                if block is None:
                    first = self._factor(depth, leads=True)
                else:
                    first = self._labelled(Parenthesized(block))
                self._refuse_x_after_modifier(start, [*parts, with_sign(sign, first)], first, depth)
                parts.append(with_sign(sign, self._product(start, depth, first)))
            else:
                *most, last = block.parts if isinstance(block, Sum) else (block,)
                parts += [*most, _with_label(last, self._label())]
            sign = parse_sign(reader)
        return Sum(tuple(parts)) if len(parts) > 1 else parts[0]

    def _refuse_x_after_modifier(
        self, start: int, parts: list[Expression], last: Expression, depth: int
    ) -> None:
        reader, number = self._reader, last.part if isinstance(last, Labelled) else last
        if reader.sees_an_x and isinstance(number, int) and any(map(terms, parts)):
            readings = two_readings.as_a_multiplied_total(
                reader, start, parts, is_damage=self._is_damage
            )
            readings += self._as_separate_rolls(start, depth, last)
            raise two_readings.two_readings_error(reader, readings, follows_a_modifier=True)

    def _as_separate_rolls(self, start: int, depth: int, before: Expression) -> list[str]:
        is_whole_roll = self._reader.sees_an_x and not (depth or self._is_damage)
        return two_readings.as_separate_rolls(self._reader, start, before) if is_whole_roll else []

    def _product(self, start: int, depth: int, first: Expression) -> Expression:
        reader, parts = self._reader, [first]
        while reader.sees("*", "x", "/") and not reader.sees("//"):
            if readings := self._as_separate_rolls(start, depth, parts[-1]):
                raise two_readings.two_readings_error(reader, readings, follows_a_modifier=False)
            if reader.take("*", "x", "/") == "/":
                parts = [self._labelled(Quotient(_multiplied(parts), self._divisor()))]
            else:
                sign = -1 if reader.take("-") else 1
                parts.append(with_sign(sign, self._factor(depth, leads=False)))
        return _multiplied(parts)

    def _divisor(self) -> int:
        reader, start = self._reader, self._reader.at
        divisor = parse_term(reader)
        self._divisions += 1
        if not isinstance(divisor, int) or divisor < 1:
            raise reader.error("Divide by a number of 1 or more, as in 8d6/2.", start)
        if self._divisions > MOST_DIVISIONS:
            raise reader.error(f"A roll can have at most {MOST_DIVISIONS} divisions.", start)
        return divisor

    def _factor(self, depth: int, *, leads: bool) -> Expression:
        reader, start = self._reader, self._reader.at
        part: Expression | None
        if reader.sees("("):
            part = Parenthesized(self._within("(", ")", depth + 1)[0])
        elif reader.sees("{", "max", "min"):
            part = self._best(depth + 1)
        elif word := reader.take("ceil", "floor"):
            part = self._rounded(word, start, depth + 1)
            part = part if leads or word == "ceil" else Parenthesized(part)
        else:
            said = self.note_advantage()
            if self._is_damage:
                refuse_digit_dice(reader)
            part = parse_term(reader)
            if said and part is None:
                part = D20
        if part is None:
            from .advice import missing_dice_error  # only a refusal needs it

            raise missing_dice_error(reader)
        return self._labelled(part)

    def _within(
        self, opener: str, closer: str, depth: int, *, commas: bool = False
    ) -> list[Expression]:
        reader, start = self._reader, self._reader.at
        if depth > MOST_DEPTH:
            raise reader.error(f"Parentheses can be at most {MOST_DEPTH} levels deep.")
        if not reader.take(opener):
            raise reader.error("A ( is missing, as in max(1d8,1d6) or ceil(8d6/2).")
        inside = [self.sum(depth)]
        while commas and reader.take(","):
            inside.append(self.sum(depth))
        if reader.done:
            offers = reader.rewritten(reader.at, reader.at, closer)
            raise reader.error(f"This {opener} is never closed.", start, offers)
        if reader.sees(",") and (rest := reader.ahead(r"[^()]*(\))\s*(k[hl]?\s*1?)?")):
            inner = reader.typed(start, rest.end(1))
            words = ["min"] if "l" in (rest[2] or "") else ["max"] if rest[2] else ["max", "min"]
            offers = reader.rewritten(start, rest.end(), *(word + inner for word in words))
            cause = "The best of several totals is max, and the worst is min."
            raise reader.error(cause, None, offers)
        if not reader.take(closer):
            raise leftover(reader)
        return inside

    def _best(self, depth: int) -> Best:
        reader, start = self._reader, self._reader.at
        word = reader.take("max", "min")
        opener, closer = ("(", ")") if word else ("{", "}")
        parts = self._within(opener, closer, depth, commas=True)
        if not word:
            word = {"kh": "max", "k": "max", "kl": "min", "": ""}[reader.take("kh", "kl", "k")]
            if not word or reader.number() not in (None, 1):
                cause = "Totals in { } take kh1 for the best, or kl1 for the worst."
                raise reader.error(cause, start)
        if len(parts) < 2:
            raise reader.error("This needs two or more totals, as in max(1d8,1d6).", start)
        return Best(tuple(parts), lowest=word == "min")

    def _rounded(self, word: str, start: int, depth: int) -> Quotient:
        [inside] = self._within("(", ")", depth)
        divisions = sum(isinstance(piece, Quotient) for piece in pieces(inside))
        if not isinstance(inside, Quotient) or divisions > 1 or inside.rounds_up:
            cause = f"{word} holds exactly one division, as in {word}(8d6/2)."
            raise self._reader.error(cause, start)
        return replace(inside, rounds_up=word == "ceil")

    def _labelled(self, part: Expression) -> Expression:
        self.note_advantage()
        label = self._label()
        self.note_advantage()
        return Labelled(part, label) if label else part

    def _label(self) -> str:
        reader = self._reader
        if not reader.sees("["):
            return parse_damage_word(reader)
        label = reader.text_until("]")
        if label is None:
            raise reader.error("This label is never closed.", None, [reader.typed().rstrip() + "]"])
        return label

    def note_advantage(self) -> bool:
        reader, start = self._reader, self._reader.at
        # In "adv d20" and "advd20" alike, dice may follow at once.
        whole_word = rf"({'|'.join(_ADVANTAGE)})(?:d\d|(?![a-z]))"
        is_said = reader.sees(*_ADVANTAGE) and reader.ahead(whole_word)
        word = reader.take(*_ADVANTAGE) if is_said else ""
        if word:
            self._advantage.append((start, word.startswith("dis")))
        return bool(word)

    def with_advantage(self, expression: Expression) -> Expression:
        if not self._advantage:
            return expression
        (start, is_lower), *others = self._advantage
        if others:
            cause = "Advantage or disadvantage can be said only once."
            raise self._reader.error(cause, others[0][0])
        if (found := at_advantage(expression, lower=is_lower)) is None:
            cause = "Advantage and disadvantage need exactly one 1d20 in the roll."
            raise self._reader.error(cause, start, _near_advantage(expression, is_lower))
        return found


def _near_advantage(expression: Expression, is_lower: bool) -> list[str]:
    twenties = [term for term in terms(expression) if isinstance(term, Term) and term.sides == 20]
    if twenties == [Term(2, 20)]:
        one = with_terms(expression, lambda term: D20 if term in twenties else term)
        return [spell_expression(at_advantage(one, lower=is_lower) or one)]
    line = spell_expression(expression)
    return [] if twenties else [f"{'min' if is_lower else 'max'}({line},{line})"]


def _multiplied(parts: list[Expression]) -> Expression:
    return Product(tuple(parts)) if len(parts) > 1 else parts[0]


def _with_label(part: Expression, label: str) -> Expression:
    if label and isinstance(part, Negative):
        return Negative(Labelled(part.part, label))
    return Labelled(part, label) if label else part
