"""Reads the numbers that have keys of their own, such as `DX 12`, `HP 9/12`, `DR 4` and `AC 15`."""

import re

from ...campaign.characters.character import ARMOR_CLASSES, read_speed
from ...campaign.characters.traits import other_armour
from ...dice import replace
from ...games.lines import parse
from .armour import armours_in
from .draft import Draft
from .pieces import Piece
from .text import TypedText
from .words import ARMOUR, CHECKS, DICE, FLAG, HIT_POINTS, KEY, STAT

_SAME_AS = {
    "perception": "per",
    "willpower": "will",
    "hit points": "hp",
    "hit-points": "hp",
    "hits": "hp",
    "fatigue": "fp",
    "fatigue points": "fp",
    "basic speed": "speed",
    "spd": "speed",
    "armor class": "ac",
    "armour class": "ac",
}
_STAT = (
    rf"({STAT})\.?( ?\(\D*\))?([ :=]*(?:(?<=[^ :=])-|- )?)(?!\d+ ?d(?![a-z]))"
    r"((?:(?<=[ :=])-)?\d{1,3},\d{3}|-?\d{1,9}(?:\.[\d.]*\d)?)(.*)"
)
_LEAST_CHECK = 6


def read_stat(piece: Piece, text: TypedText, draft: Draft) -> bool:
    if pair := text.match(rf"({KEY})/({KEY})[ :=]*([\d.]+)(?:/([\d.]+))?(.*)"):
        values = (pair[2], pair[3] if pair[3].flat else pair[2])
        keyed = zip(pair, values, strict=False)
        both = [TypedText.of(f"{key} {value} {pair[4]}") for key, value in keyed]
        used = [read_stat(piece, each, draft) for each in both]
        return any(used) and piece.use(is_noted_too=not all(used) or bool(pair[4].flat))
    if before := text.match(r"(\d{1,9}) ?(hp|hit points|fp)"):
        text = TypedText.of(f"{before[1]} {before[0]}")
    if turned := text.match(rf"({HIT_POINTS})[ :=]*(\d+) ?\(({DICE}[-+\d ]*)\)"):
        text = text if draft.is_printed else TypedText.of(f"{turned[0]} {turned[2]} ({turned[1]})")
    if health := text.match(rf"health[ :=]*({DICE}[-+\d ]*)"):
        options = {"pool": "A pool or roll", "hp": "Hit points, rolled"}
        is_hp = draft.ask("kind health", f"What is {piece.shown}?", options, piece) == "hp"
        text = TypedText.of(f"hp {health[0]}") if is_hp else text
    rolled = r"(\d{1,3}) ?d(\d{1,3})?(?: ?([+-] ?\d{1,4}))?(?: ?\((\d+)\))?"
    if dice := text.match(rf"(?:{HIT_POINTS})[ :=]*{rolled}"):
        count, sides, added, printed = (int(each.flat.replace(" ", "") or 0) for each in dice)
        sides, had = sides or 6, len(draft.counters)
        line = str(parse(f"{count}d{sides}" + f"{added:+}" * bool(added)))
        average = printed or max(1, count * (sides + 1) // 2 + added)
        _take(piece, draft, "hp", [average], is_noted_too=bool(printed))
        draft.counters[had:] = [replace(x, dice=line * (not printed)) for x in draft.counters[had:]]
        return True
    if not (found := text.match(_STAT)) or text.fits(f".*{FLAG}"):
        return False
    word, before_it, gap, number, rest = (each.flat for each in found)
    number = re.sub(r"\.0+$", "", number)
    key = "dr" if re.fullmatch(ARMOUR, word) else _SAME_AS.get(word, word)
    if key == "speed":
        return _speed(piece, draft, number, rest)
    is_a_check = key not in ("hp", "fp", "dr", "ac")
    is_plain = draft.is_printed or not (rest or before_it)
    is_no_level = "-" in gap + number or not is_plain or draft.game == "d20"
    if "." in number or (is_a_check and is_no_level):
        return False
    value, remark = int(number.replace(",", "")), f"{before_it} {rest}".strip()
    if is_a_check and not draft.game and (word != key or value < _LEAST_CHECK):
        return False
    if key in ("hp", "fp") and (full := re.fullmatch(r"/ ?(\d+)", rest)):
        draft.numbers[key] = int(full[1])
        draft.counter(key.upper(), int(full[1]), value)
        return piece.use()
    if word == "dr" and not before_it and (other := re.fullmatch(r"/(\d{1,3})\*?", rest)):
        return _split_armour(piece, draft, value, int(other[1]))
    is_a_counter = rest == "up" or (word != "dr" and rest[:1] == "/")
    if not draft.is_printed and (is_a_counter or (key in ("hp", "fp") and rest)):
        return False
    if key == "dr":
        draft.armours[piece] = armours_in(value, remark)
        return piece.use(is_noted_too=bool(remark) or piece.section == "gear")
    if key == "ht" and (second := re.match(r"/(\d+)", rest)):  # as an older edition gives HP
        _take(piece, draft, "hp", [int(second[1])])
        rest = ""
    others = {"ac": r"(?<![+\d])([1-9]\d|[5-9])\b", "hp": r"\bor (\d{1,9})\b(?! ?d)"}.get(
        key, r"(?:^[a-z]?|(?<=^.\d)|(?<=^.\d\d))(?:[/,]| ?or )(\d{1,3})"
    )
    said = "" if key in CHECKS and rest[:1] == "(" else rest
    numbers = [value, *map(int, re.findall(others, said))]
    numbers += [value + int(each) for each in re.findall(r"^\+ ?(\d)\b", rest)]
    speciality = found[1].with_quotes or found[4].with_quotes
    named = f"{key.title()} {speciality}" if remark[:1] == "(" else ""
    return _take(piece, draft, key, numbers, named, is_noted_too=len(remark) > 1)


def _split_armour(piece: Piece, draft: Draft, first: int, second: int) -> bool:
    options = {"cr": "Against cr", "note": "Just a note", "armour": "The armour"}
    question = f"What is the {second} in {piece.shown}?"
    answer = draft.ask(f"{draft.name} {piece.shown}", question, options, piece)
    draft.armours[piece] = [second if answer == "armour" else first]
    draft.facts |= other_armour(second, ("cr",)) if answer == "cr" else {}
    return piece.use(is_noted_too=answer != "cr" or draft.is_printed)


def _speed(piece: Piece, draft: Draft, number: str, rest: str) -> bool:
    if re.match("ft|feet|'", rest) or (draft.is_printed and draft.game == "d20"):
        return False
    if "speed" in draft.facts and draft.is_printed:
        return True
    if rest and not draft.is_printed:
        return False
    draft.facts["speed"] = read_speed(number)
    return piece.use(is_noted_too=bool(rest))


def _take(
    piece: Piece,
    draft: Draft,
    key: str,
    numbers: list[int],
    named: str = "",
    *,
    is_noted_too: bool = False,
) -> bool:
    what = {"ac": "Armor Class", "hp": "HP", "fp": "FP"}.get(key) or CHECKS.get(key, key.title())
    if key in draft.numbers and draft.is_printed and key not in ("parry", "block"):
        is_their_own = not piece.section and piece.text.flat.startswith(key)
        if draft.numbers[key] != numbers[0] and is_their_own:
            said = f"{piece.shown} goes to the note, since they have {what} {draft.numbers[key]}."
            draft.tell(said, piece)
        return True
    draft.numbers[key] = value = draft.which(what, f"It says {piece.shown}.", numbers, piece)
    if key == "ac":
        draft.fact("armor_class", value, ARMOR_CLASSES, what)
    elif key in ("hp", "fp"):
        if value or not numbers[1:]:
            draft.counter(what, value or (0 if draft.is_printed else None), value)
    else:
        draft.check(what, value, "" if key in CHECKS else None, or_named=named)
    return piece.use(is_noted_too=is_noted_too)
