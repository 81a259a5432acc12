"""Reads a 3d6 skill or attack by its level, and a weapon by its damage."""

import re

from ...campaign.characters.counters import Counter
from ...campaign.limits import LONGEST_NAME, RefusedError
from . import words
from .damage import damage_in
from .draft import Draft
from .parts import name_of, readings_of
from .pieces import Piece
from .text import TypedText

USUAL_SKILLS = range(7, 26)
_HOW_IT_WAS_BOUGHT = (
    rf" ?\((?:(?:{words.ATTRIBUTE}|[mp])/)?(?:e|a|h|vh|wc|easy|average|hard)\)"
    rf"| (?:{words.ATTRIBUTE})/(?:e|a|h|vh)\b| \((?:[\d.]+|default)\)(?= \d\d?\b(?! ?d))"
)
_RELATIVE = (
    rf"(?<=[^ ,])(?: | ?[(\[])({words.ATTRIBUTE})(?: ?([+-] ?\d)\b)?(?:/\w+)?[)\]]?"
    r"(?=$|[ :=@-]+\d| ?[(\[])"
)
_AROUND_A_NAME = (
    r"^(?:(?:or|and|one of) )+|^.*\b(?:one|two|these|following): |^[•-]+"
    r"|(?: [\d.]{1,3})?[ :,=-]*$(?<!armor \d)"
)
_LEVEL = r"(\d\d?(?: or \d\d?)?)[†‡§¶^*]*(?![\w/]|\.\d| ?d\b| ?d\d)"
_A_SPECIALITY = r"\(\D+\)"
_FORMS = {
    "dashed": rf"(.+?)(?<!\dd)(?<!\bthr)(?<!\bsw)(?<!\dd6) ?[-@=] ?{_LEVEL}(.*)",
    "bracketed": r"(.+?) ?\((?:skill:? |[a-z /]{2,30}-)?(\d\d?(?:(?: or |/|, ?)\d\d?){0,3})\)(.*)",
    "bare": rf"(.+?)(?:[ :]+|[ :,]+skill:? ){_LEVEL}(.*)",
}


def read_skill(piece: Piece, text: TypedText, draft: Draft) -> bool:
    """Read `Stealth-15`, `Bow (A) DX+2 [8]-15` or `Bite (14): 1d cut`."""
    is_listed, has_a_cost = piece.section == "skills", text.flat != piece.text.flat
    if draft.game == "3d6" and draft.is_printed:
        text = _with_a_level(text.without(_HOW_IT_WAS_BOUGHT), draft, is_listed=is_listed)
    form, found = next(((x, found) for x in _FORMS if (found := _split(text, x))), ("", None))
    if not found or (form != "dashed" and draft.game == "d20"):
        return False
    name, levels, says = found
    numbers = list(map(int, re.findall(r"\d+", levels.flat)))
    damage, left = damage_in(str(says), draft, is_of_3d6=True)
    is_set_off = form != "bare" and says.flat[:1] == ":"
    if form == "dashed" and words.is_prose(name.flat):  # as in "the chief also has Tactics-12"
        last = re.search(r"(?<=[a-z] )(?:[A-Z][\w/'-]+ ?)+(?:\(.*\))?$", name.held)
        name = name.part(last.start()) if last and is_listed else name
    is_named = is_listed or is_set_off or words.is_a_name(name.flat) or not draft.is_printed
    is_a_key = re.fullmatch(f"(?:{words.FOR_THE_NOTE}|{words.HEADING_WORDS}):?", name.flat)
    if not is_named or (is_a_key and not damage) or name.flat[LONGEST_NAME:]:
        return False
    is_an_attack = is_set_off or (damage and (form, piece.section) != ("bare", "prose"))
    more = rf"{words.MEASURE}|{words.FLAG}" + r"|[^(\[]" * (form != "dashed" and not is_listed)
    is_plain = not re.match(more, says.flat)
    if not (is_an_attack or (is_plain and _is_a_skill(piece, draft, form, numbers[0], has_a_cost))):
        return False
    named = name_in(name, draft)
    level = draft.which(f"skill for {named}", f"It says “{levels}”.", numbers, piece)
    other = f"{named} {'attack' if is_an_attack else says if says.fits(_A_SPECIALITY) else 'skill'}"
    place = draft.check(named, level, None, or_named=other)
    if is_an_attack:
        draft.attack(place, named, damage)
    else:
        draft.listed.add(named.casefold())
    wanted = r"\dd" + r"|\b(?:thr|sw)\w* ?[+-]|^\W*$" * bool(is_an_attack)
    if not damage and re.search(wanted, says.flat):
        draft.tell(f"The damage of {piece.shown} was not found.", piece)
    if re.search(r"[^\W\d]\)?-\d\d\b|\(\d\d\):", left):
        draft.tell(f"Only the first roll of {piece.shown} was read.", piece)
    return piece.use(is_noted_too=re.search(r"[^\W\d]", left))


def _with_a_level(text: TypedText, draft: Draft, *, is_listed: bool) -> TypedText:
    """Take out a level such as DX+2. Where no other is printed, it gives the level."""
    relative = re.search(_RELATIVE, text.flat)
    if not (relative and (is_listed or relative[2])):
        return text
    rest, base = text.without(_RELATIVE), draft.numbers.get(relative[1])
    has_a_number = re.search(r"(?<!tl)(?<!\d)\d", words.outside_brackets(rest.flat))
    if not (base and is_listed) or has_a_number:
        return rest if re.search(r"\d", rest.flat) else text
    return TypedText.of(f"{rest}-{base + int((relative[2] or '0').replace(' ', ''))}")


def _split(text: TypedText, form: str) -> list[TypedText] | None:
    """A level is never inside a name's brackets, nor after its dice or another level."""
    flat = text.flat if form == "bracketed" else words.outside_brackets(text.flat)
    if not (found := re.fullmatch(_FORMS[form], flat)):
        return None
    name = text.flat[: found.end(1)]
    bare = words.outside_brackets(name) + ":" * (form == "bracketed")
    if re.search(r"\(\d\d\)", name) or re.search(rf"{words.DICE}|\D[ -]\d\d:", bare):
        return None
    return [text.part(*found.span(n)) for n in (1, 2, 3)]


def _is_a_skill(piece: Piece, draft: Draft, form: str, level: int, has_a_cost: bool) -> bool:
    """Outside a list of skills, one is known by its dash, its cost or its neighbours."""
    if not draft.is_printed or piece.section == "skills":
        # A list is written one way, so a bare number below dashed ones may be a page's.
        above = (x for x in draft.pieces[-4:] if x.paragraph is not piece.paragraph and x.mark)
        is_odd = form == "bare" and any(re.search(f"{words.DASHED}$", x.text.flat) for x in above)
        return draft.is_printed and not is_odd
    if draft.game != "3d6" or piece.section in ("traits", "gear") or form == "bracketed":
        return False
    if form == "dashed":
        return bool(re.fullmatch(f"a{words.DASHED}", f"a-{level}"))
    near = piece.paragraph.text.flat[max(0, piece.start - 80) : piece.end + 80]
    others = re.findall(rf"(?:^|[,;] )(?!{words.KEY})[^\d,;:]+:? (\d\d?)(?=[,;]|\.?$)", near)
    is_among_skills = sum(int(each) in USUAL_SKILLS for each in others) > 1
    return not piece.section and level in USUAL_SKILLS[2:] and (has_a_cost or is_among_skills)


def name_in(text: TypedText, draft: Draft) -> str:
    if not draft.is_printed or text.quotation is not None:
        return name_of(text)
    if not (name := str(text.without(_AROUND_A_NAME))):
        raise RefusedError("This roll has no name.")
    return name


def read_weapon(piece: Piece, text: TypedText, draft: Draft) -> bool:
    """Read damage that follows other dice, or that has no level, as in `Spear: 1d+2 impaling`."""
    if found := text.match(rf"([^#\[(]*d\d[^#\[]*?)\s*\(({words.DICE}.*)\)"):
        could_be = {} if re.search(r"\b(damage|dmg)\b", found[0].flat) else readings_of(found[0])
        roll = next((each for each in could_be.values() if not isinstance(each, Counter)), None)
        damage, _ = damage_in(str(found[1]), draft, is_of_3d6=False)
        if roll and damage and not roll.damage:
            draft.attack(draft.add(roll, None), "", damage)
            return piece.use()
    found = text.match(r"([^:(]+?(?: \([^\d()]*\))?)((?:[:,]| -| ?\(| \d+ ?d).*)")
    may_have_one = draft.is_printed and piece.section != "prose"
    if not (may_have_one and found and re.search(words.DICE, found[1].flat)):
        return False
    name = found[0].without(r" (?:damage|dmg)$")
    damage, left = damage_in(str(found[1]), draft, is_of_3d6=draft.game != "d20")
    is_basic = re.fullmatch(rf"(?:(?:{words.BASIC_DAMAGE}|/) ?)+", name.flat)
    has_a_type = damage and "[" in damage[0][0]
    is_no_weapon = words.is_prose(name.flat) or (is_basic and name.flat[:3] not in ("dam", "dmg"))
    if not has_a_type or is_no_weapon:
        return False
    named = name_in(name.without(rf"(?: (?:{words.BASIC_DAMAGE}))+$"), draft)
    level = re.search(r"(?i)\b(?:sl|skill):? (\d\d?)\b", left)
    draft.attack(draft.check(named, int(level[1]), None) if level else None, named, damage)
    return piece.use(is_noted_too=re.search(r"\w", left))
